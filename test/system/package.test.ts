// The zip for hosts, unzipped somewhere awkward and started with nothing on the PATH.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BOT, Client, until } from '../support/client.ts';
import { scratchFolder, untilServing } from '../support/process.ts';

const isWindows = process.platform === 'win32';
const folder = scratchFolder();
const place = join(folder.path, '我的 游戏 (new)');
const env = { PATH: '', LC_ALL: 'en_GB.UTF-8', SystemRoot: process.env.SystemRoot };
const serving = (data) => ['--host', '127.0.0.1', '--port', '0', '--data', join(place, data)];
let [zip, root, launcher] = [];

/** Windows runs a batch file only through its shell. */
function commandOf(words) {
  if (!isWindows) return [launcher, words, { env }];
  return [[launcher, ...words].map((word) => `"${word}"`).join(' '), [], { env, shell: true }];
}

async function launch(words, moreEnv) {
  const [command, args, options] = commandOf(words);
  const child = spawn(command, args, { ...options, env: { ...env, ...moreEnv } });
  const server = await untilServing(child);
  onTestFinished(() => (isWindows ? void spawnSync('taskkill', ['/f', '/t', '/pid', `${child.pid}`]) : server.stop()));
  return server;
}

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/package.js', folder.path], { stdio: 'pipe' });
  [zip] = readdirSync(folder.path);
  const [overwrites, keepsPermissions] = [false, true];
  new AdmZip(join(folder.path, zip)).extractAllTo(place, overwrites, keepsPermissions);
  root = join(place, zip.replace('.zip', ''));
  launcher = join(root, { win32: 'Layover.cmd', darwin: 'Layover.command', linux: 'layover.sh' }[process.platform]);
});
afterAll(folder.remove);

test("it is named for its system, and holds Node's licence and no development tools", () => {
  expect(zip).toMatch(/^layover-[\d.]+-(windows|macos|linux)-\w+\.zip$/);
  expect(readFileSync(join(root, 'node/LICENSE'), 'utf8')).toContain('Node.js is licensed');
  expect(existsSync(join(root, 'app/node_modules/typescript'))).toBe(false);
  expect(existsSync(join(root, 'app/node_modules/libsql'))).toBe(!process.getBuiltinModule('node:sqlite'));
});

test('the launcher passes its arguments on, and its exit code back', () => {
  const run = (...words) => spawnSync(...commandOf(words));
  expect(run('aeroplane', 'check', join(root, 'app/examples/aeroplane/jump.json')).status).toBe(0);
  const failed = run('aeroplane', 'check', 'no such 文件.json');
  expect([failed.status, `${failed.stdout}${failed.stderr}`]).toEqual([
    1,
    expect.stringContaining('no such 文件.json'),
  ]);
});

test('it serves the pages and a game between bots', async () => {
  const server = await launch(serving('数据 1'));
  const client = await new Client(server.port).greet();
  onTestFinished(() => client.close());
  expect((await client.http('GET', '/')).text).toContain('<div id="root">');
  const tab = await client.setUp(Array(4).fill({ ...BOT, level: 'ace' }));
  await until(() => tab.table.play.actions.length > 30);
  expect([tab.troubles, server.output.stderr]).toEqual([[], '']);
});

test.runIf(process.platform === 'linux')(
  'on a desktop it opens the browser, as does a second launch, unless told not to',
  async () => {
    const [browser, opened] = [join(folder.path, 'browser'), join(folder.path, 'opened')];
    writeFileSync(browser, `#!/bin/sh\necho "$1" >> '${opened}'\n`);
    chmodSync(browser, 0o755);
    writeFileSync(opened, '');
    // With these folders empty, no installed browser is registered, and `BROWSER` is the one that opens.
    const settings = { HOME: folder.path, XDG_DATA_DIRS: folder.path, XDG_CONFIG_DIRS: folder.path };
    const desktop = {
      ...settings,
      PATH: '/usr/bin:/bin',
      DISPLAY: ':99',
      XDG_CURRENT_DESKTOP: 'X-Generic',
      BROWSER: browser,
    };
    const addresses = () => readFileSync(opened, 'utf8').split('\n').filter(Boolean);

    await launch([...serving('quiet'), '--no-open'], desktop);
    const { port } = await launch(serving('loud'), desktop);
    await until(() => addresses().length === 1);
    expect(spawnSync(launcher, serving('loud'), { env: { ...env, ...desktop } }).status).toBe(0);
    await until(() => addresses().length === 2);
    expect(addresses()).toEqual(Array(2).fill(`http://127.0.0.1:${port}`));
  },
);
