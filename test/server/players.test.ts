import { expect, test } from 'vitest';
import { guestAddresses } from '../../src/server/addresses.ts';
import { EMPTY, HUMAN, OPEN } from '../support/client.ts';
import { layover } from '../support/process.ts';
import { openRoom } from '../support/room.ts';

const namesOf = async (device) => (await device.api('GET', '/me')).players.map(({ name }) => name);
const AS_A_GUEST = { host: '127.0.0.1', 'x-forwarded-for': '127.0.0.9' };

test('one device holds several profiles, and only its own', async () => {
  const room = await openRoom();
  const [ann, cy] = [await room.device('Ann'), await room.device('Cy')];
  const [bo, same] = await Promise.all(['Bo', 'ＢＯ'].map((name) => ann.api('POST', '/players', { name })));
  expect(same.id).toBe(bo.id);
  await ann.api('PATCH', `/players/${bo.id}`, { name: 'Bob' });
  await ann.api('POST', `/players/${bo.id}/choose`);
  expect(await namesOf(ann)).toEqual(['Bob', 'Ann']);
  expect(await ann.refusal('PATCH', `/players/${bo.id}`, { name: 'ann' })).toBe('name-taken');

  for (const [method, path, body] of [
    ['PATCH', '', { name: 'Me' }],
    ['POST', '/choose'],
    ['POST', '/recovery-code'],
    ['DELETE', ''],
  ]) {
    expect(await cy.refusal(method, `/players/${bo.id}${path}`, body)).toBe('not-yours');
  }
  await ann.api('DELETE', `/players/${bo.id}`);
  expect(await ann.refusal('DELETE', `/players/${ann.player}`)).toBe('last-profile');
});

test('the latest recovery code brings a player back to their seat on a new device', async () => {
  const room = await openRoom();
  const { ann, red } = await room.pair();
  const issue = async () => (await ann.api('POST', `/players/${ann.player}/recovery-code`)).code;
  const [old, code] = [await issue(), await issue()];
  const phone = await room.device();
  expect(await phone.refusal('POST', '/reclaim', { code: old })).toBe('wrong-code');
  await phone.api('POST', '/reclaim', { code: code.toLowerCase().replaceAll('-', ' ') });
  expect(await namesOf(phone)).toEqual(['Ann']);
  await (await phone.watch(red.id)).play('roll');
});

test('only the host can approve a claim, on their screen or at the command line', async () => {
  const room = await openRoom();
  const [host, ann, phone] = [await room.device(), await room.device('Ann'), await room.device()];
  const claim = async () => {
    const [{ id }] = await phone.api('GET', '/players?name=ann');
    return (await phone.api('POST', '/claims', { player: id })).code;
  };

  const refused = await claim();
  expect(await phone.refusal('POST', `/claims/${refused}`, { approve: true }, AS_A_GUEST)).toBe('host-only');
  expect((await ann.http('GET', '/api/claims', undefined, AS_A_GUEST)).json).toEqual([]);
  expect(await host.api('GET', '/claims')).toEqual([{ code: refused, player: { id: ann.player, name: 'Ann' } }]);
  await host.api('POST', `/claims/${refused}`, { approve: false });
  expect(await namesOf(phone)).toEqual(['']);

  const code = await claim();
  expect(layover(['approve', '--data', room.dataFolder], room).stdout).toBe(`${code}  asks for "Ann"\n`);
  expect(layover(['approve', refused, '--data', room.dataFolder], room).status).toBe(1);
  expect(layover(['approve', code, '--data', room.dataFolder], room).status).toBe(0);
  expect(await namesOf(phone)).toEqual(['Ann']);
});

test('guests are given the Wi-Fi address first, and never loopback', () => {
  const on = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const interfaces = {
    lo: on('127.0.0.1', 'IPv4', true),
    docker0: on('172.17.0.1'),
    eth0: on('fe80::1', 'IPv6'),
    wlan0: on('10.1.2.3'),
  };
  expect(guestAddresses('0.0.0.0', 80, interfaces)).toEqual(['http://10.1.2.3:80', 'http://172.17.0.1:80']);
  expect(guestAddresses('10.1.2.3', 80, interfaces)).toEqual(['http://10.1.2.3:80']);
  expect(guestAddresses('127.0.0.1', 80, interfaces)).toEqual([]);
});

test("a second person's name never goes to the nameless player who is already seated", async () => {
  const laptop = await (await openRoom()).device();
  const tab = await laptop.setUp([HUMAN, { kind: 'human', name: 'Grandma' }, OPEN, EMPTY]);
  const sister = await laptop.api('POST', '/players', { name: 'Sis', another: true });
  await tab.must({ type: 'sit', seat: 2, player: sister.id });
  expect(new Set(tab.table.seats.slice(0, 3).map(({ player }) => player)).size).toBe(3);
  expect(await namesOf(laptop)).toEqual(['', 'Grandma', 'Sis']);
});

test('a device that can keep no more profiles still seats new names', async () => {
  const laptop = await (await openRoom({ limits: { profilesPerDevice: 1 } })).device('Ann');
  const tab = await laptop.setUp(['Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ kind: 'human', name })));
  expect(tab.table.seats.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Di', 'Ed']);
});

test('an open socket loses the seat of a profile that its device has given up', async () => {
  const { ann, red } = await (await openRoom()).pair();
  await ann.api('POST', '/players', { name: 'Cy' });
  await ann.api('DELETE', `/players/${ann.player}`);
  expect(await red.refusal(red.intent('roll'))).toBe('not-your-turn');
});
