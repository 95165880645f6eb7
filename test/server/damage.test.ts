// A real server on an SQLite file that another program locks, or that is damaged.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { checkAndBackUp, dailyBackupsIn } from '../../dist/server/database/backup.js';
import { connectOnThisThread } from '../../src/server/database/sqlite-connection.ts';
import { BOT, Client, EMPTY, HUMAN, until } from '../support/client.ts';
import { layover, serveProcess } from '../support/process.ts';
import { testFolder } from '../support/room.ts';

const PAGE = 4096;
const fileIn = (folder) => join(folder, 'layover.db');

async function serve(folder, cookie = '') {
  const limits = ['--limit', 'chatLines=9999', '--limit', 'requests=9999'];
  const server = await serveProcess(['--port', '0', '--host', '127.0.0.1', '--data', folder, ...limits]);
  onTestFinished(() => server.stop('SIGKILL'));
  const ann = await Object.assign(new Client(server.port), { cookie }).greet();
  onTestFinished(() => ann.close());
  return { server, ann };
}

/** Three games, each of which fills some pages with chat lines that begin with its name. */
async function roomOfThree() {
  const folder = testFolder();
  const { server, ann } = await serve(folder);
  const games = {};
  for (const name of ['first', 'second', 'third']) {
    const tab = await ann.setUp([HUMAN, BOT, EMPTY, EMPTY], { setup: { first: 'red' } });
    for (let line = 0; line < 60; line++) await tab.must({ type: 'say', text: `${name} ${line} ${'.'.repeat(150)}` });
    games[name] = tab;
  }
  await server.stop();
  rmSync(join(folder, 'backups'), { recursive: true, force: true });
  return { folder, cookie: ann.cookie, ...games };
}

function damage(folder, near, change) {
  const bytes = readFileSync(fileIn(folder));
  // The file can hold stale copies of a row as well.
  for (let at = bytes.indexOf(near); at >= 0; at = bytes.indexOf(near, at + 1)) change(bytes, at);
  writeFileSync(fileIn(folder), bytes);
}
const zeroPage = (bytes, at) => bytes.fill(0, at - (at % PAGE), at - (at % PAGE) + PAGE);
const recordsOf = async (ann, { id }) => (await ann.api('GET', `/tables/${id}`)).records;

test("pages and sockets are answered while writes wait for another program's lock", async () => {
  const folder = testFolder();
  const { ann } = await serve(folder);
  const tabs = await Promise.all([0, 1, 2, 3].map(() => ann.setUp([HUMAN, HUMAN, EMPTY, EMPTY])));
  const other = connectOnThisThread(fileIn(folder));
  await sql`begin immediate`.execute(other.queries);

  const answered = [];
  const chat = Promise.all(
    tabs.map((tab) => tab.refusal({ type: 'say', text: 'hello' }).then((code) => answered.push(code))),
  );
  await ann.api('GET', '/my-games');
  await ann.connect();
  expect(answered).toEqual([]);
  await chat;
  expect(answered).toEqual(Array(4).fill('write-failed'));
  expect((await ann.http('GET', '/health')).json.database).toBe('unwritable');
  await sql`rollback`.execute(other.queries);
  await other.close();
  await tabs[0].must({ type: 'say', text: 'hello again' });
});

test('a zeroed page is named, costs only its game, and is repaired from a daily backup', async () => {
  const { folder, cookie, first, second, third } = await roomOfThree();
  await checkAndBackUp(folder, '2020-01-01');
  damage(folder, 'second 30 ', zeroPage);

  const { server, ann } = await serve(folder, cookie);
  await until(() => server.output.stderr.includes('layover repair'));
  expect((await ann.http('GET', '/health')).json).toEqual({ status: 'degraded', database: 'damaged' });
  const { games, damaged } = await ann.api('GET', '/my-games');
  expect([games.map(({ id }) => id).sort(), damaged]).toEqual([
    [first.id, third.id].sort(),
    [{ id: second.id, title: '' }],
  ]);
  await (await ann.watch(third.id)).must({ type: 'say', text: 'after the backup' });
  expect(layover(['repair', '--data', folder]).stderr).toContain('stop it first');
  await server.stop();
  expect((await dailyBackupsIn(folder)).at(-1)).toContain('2020-01-01');

  expect(layover(['repair', '--data', folder]).stdout).toContain('Repaired');
  const after = await serve(folder, cookie);
  expect(await recordsOf(after.ann, second)).toEqual(second.records);
  expect((await recordsOf(after.ann, third)).at(-1).text).toBe('after the backup');
  expect(readdirSync(folder).some((name) => name.startsWith('layover.db.before-'))).toBe(true);
});

test('with no backup, a bad byte in a record costs its game from that record on', async () => {
  const { folder, cookie, first, second } = await roomOfThree();
  damage(folder, '"second 30 ', (bytes, at) => bytes.fill(0xff, at, at + 1));
  await expect(checkAndBackUp(folder, '2020-01-01')).rejects.toThrow(`record 32 of ${second.id}`);
  const { server, ann } = await serve(folder, cookie);
  expect(await recordsOf(ann, first)).toEqual(first.records);
  expect(await ann.refusal('GET', `/tables/${second.id}`)).toBe('damaged');
  await server.stop();
  expect(await dailyBackupsIn(folder)).toEqual([]);

  expect(layover(['repair', '--data', folder]).stdout).toContain(`"${second.id}" was damaged, and now has 32 records.`);
  expect(await recordsOf((await serve(folder, cookie)).ann, second)).toEqual(second.records.slice(0, 32));
});

test('an empty file is refused untouched, and the newest backup is restored', async () => {
  const { folder, cookie, first } = await roomOfThree();
  for (const day of [1, 2, 3, 4]) await checkAndBackUp(folder, `2020-01-0${day}`);
  expect(await dailyBackupsIn(folder)).toHaveLength(3);
  writeFileSync(fileIn(folder), '');

  const refused = layover(['serve', '--host', '127.0.0.1', '--port', '0', '--data', folder]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/it is empty.*layover restore/) });
  expect(layover(['restore', join(folder, 'address.txt'), '--data', folder]).stderr).toContain('no such file');
  expect(layover(['backup', join(folder, 'copy.db'), '--data', folder]).stderr).toContain('it is empty');
  expect([statSync(fileIn(folder)).size, existsSync(join(folder, 'copy.db'))]).toEqual([0, false]);
  expect(layover(['restore', '--data', folder]).status).toBe(0);
  expect(await recordsOf((await serve(folder, cookie)).ann, first)).toEqual(first.records);
});

test("a server backs up a room that has games, and layover approve leaves a running server's log alone", async () => {
  const { folder, cookie, first } = await roomOfThree();
  const { ann } = await serve(folder, cookie);
  await until(async () => (await dailyBackupsIn(folder)).length > 0);
  await (await ann.watch(first.id)).must({ type: 'say', text: 'in the log' });
  const log = `${fileIn(folder)}-wal`;
  const { size } = statSync(log);
  expect(layover(['approve', '--data', folder]).status).toBe(0);
  expect([existsSync(log), statSync(log).size]).toEqual([true, size]);
});

test.each(['database-v2.db', 'database-v5-evenings.db'])('repair leaves %s, which is whole, as it is', async (name) => {
  const folder = testFolder();
  copyFileSync(`test/fixtures/${name}`, fileIn(folder));
  expect(layover(['repair', '--data', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing is'),
  });
  expect(readFileSync(fileIn(folder)).equals(readFileSync(`test/fixtures/${name}`))).toBe(true);
});

test("an earlier release's damaged database is repaired and upgraded, and the old file is kept as it was", async () => {
  const folder = testFolder();
  copyFileSync('test/fixtures/database-v5-evenings.db', fileIn(folder));
  const bytes = readFileSync(fileIn(folder));
  zeroPage(bytes, bytes.lastIndexOf('"type":"act"'));
  writeFileSync(fileIn(folder), bytes);
  expect(layover(['serve', '--host', '127.0.0.1', '--port', '0', '--data', folder]).stderr).toContain('layover repair');
  const damaged = readFileSync(fileIn(folder));

  expect(layover(['repair', '--data', folder]).stdout).toContain('Repaired');
  const kept = readdirSync(folder).find((name) => /^layover\.db\.before-\d+$/.test(name));
  expect(readFileSync(join(folder, kept)).equals(damaged)).toBe(true);
  expect(layover(['backup', join(folder, 'copy.db'), '--data', folder]).status).toBe(0);
});

async function zeroRootOf(file, table) {
  const { queries, close } = connectOnThisThread(file);
  const { rows } = await sql`select rootpage from sqlite_master where name = ${table}`.execute(queries);
  await close();
  writeFileSync(file, zeroPage(readFileSync(file), (rows[0].rootpage - 1) * PAGE));
}

test.each(['holdings', 'members', 'results'])('the lost rows of %s come back from the daily backup', async (table) => {
  const folder = testFolder();
  const backup = join(folder, 'backups', 'layover-2030-01-01.db');
  mkdirSync(join(folder, 'backups'));
  for (const file of [fileIn(folder), backup]) copyFileSync('test/fixtures/database-v5-evenings.db', file);
  await zeroRootOf(fileIn(folder), table);
  expect(layover(['repair', '--data', folder]).stdout).toContain('Repaired');
  const countIn = async (file) => {
    const { queries, close } = connectOnThisThread(file);
    return (await sql`select * from ${sql.table(table)}`.execute(queries).finally(close)).rows.length;
  };
  expect(await countIn(fileIn(folder))).toBeGreaterThanOrEqual(await countIn(backup));
});

test('a file that is too damaged to repair is sent to restore', async () => {
  const folder = testFolder();
  copyFileSync('test/fixtures/database-v5.db', fileIn(folder));
  await zeroRootOf(fileIn(folder), 'room');
  expect(layover(['repair', '--data', folder]).stderr).toMatch(/too damaged to repair.*layover restore/);
});
