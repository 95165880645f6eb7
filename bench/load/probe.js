// Loaded into a server that is being measured, to say what it has used.
process.on('message', () =>
  process.send({ peakBytes: 1024 * process.resourceUsage().maxRSS, cpu: process.cpuUsage() }),
);
process.on('disconnect', () => process.exit());
process.channel?.unref();
