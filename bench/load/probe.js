// Loaded into a server that is being measured, to say what it has used.
process.on('message', (question) => {
  const cpu = process.cpuUsage();
  if (question === 'retained') globalThis.gc();
  process.send({ peakBytes: 1024 * process.resourceUsage().maxRSS, heapBytes: process.memoryUsage().heapUsed, cpu });
});
process.on('disconnect', () => process.exit());
process.channel?.unref();
