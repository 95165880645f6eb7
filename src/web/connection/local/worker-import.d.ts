// vite.config.ts points this at `worker.ts`: as a file of its own on the static site, and inlined in the single file.
declare module '#worker' {
  const LayoverWorker: new () => Worker;
  export default LayoverWorker;
}
