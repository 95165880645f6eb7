// The servers under load, each in a process of its own on a spare loopback port.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PROBE = new URL('probe.js', import.meta.url).href;

async function start(script, words, execArgv = [], env = {}) {
  const child = fork(pathOf(script), words, {
    execArgv: [...execArgv, '--expose-gc', '--import', PROBE],
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [greeting] = await Promise.race([once(child.stdout, 'data'), exited.then(() => ['it stopped'])]);
  const port = Number(/:(\d+)/.exec(greeting)?.[1]);
  if (!port) throw new Error(`${script} did not start: ${greeting}`);
  child.stdout.resume();
  return {
    port,
    ports: [port],
    async usage() {
      child.send('usage');
      const [{ peakBytes, cpu }] = await once(child, 'message');
      return { peakMegabytes: peakBytes / 1e6, cpuMs: (cpu.user + cpu.system) / 1000 };
    },
    /** The heap that is left after a full collection. */
    async retainedBytes() {
      child.send('retained');
      return (await once(child, 'message'))[0].heapBytes;
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** As users run it, but for the limits on one address, which thousands of devices share here. */
export function startLayover(folder, env = {}) {
  const limits = ['devicesPerAddress', 'socketsPerAddress', 'tablesPerDevice', 'tableChanges', 'requests'];
  const flags = limits.flatMap((name) => ['--limit', `${name}=1000000`]);
  return start(
    '../../dist/cli/main.js',
    ['serve', '--host', '127.0.0.1', '--port', '0', '--data', folder, ...flags],
    [],
    env,
  );
}

/** With the same setting of the garbage collector that our server gives itself. */
export function startPeer() {
  return start('peer-server.ts', [], ['--heap-growing-percent=200', '--import', 'tsx']);
}
