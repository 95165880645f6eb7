// Before a game starts: who may sit under which name, and who may start.
import { describe, expect, test } from 'vitest';
import { BOT, EMPTY, HUMAN, OPEN, until } from '../support/client.ts';
import { openRoom } from '../support/room.ts';

describe('two people at a table cannot share a name', () => {
  test.each(['Alice', 'alice', 'ＡＬＩＣＥ'])('%s cannot sit down beside Alice', async (name) => {
    const room = await openRoom();
    const [alice, guest] = [await room.device('Alice'), await room.device(name)];
    const tab = await guest.join(await alice.setUp([HUMAN, OPEN, OPEN, EMPTY]));
    const sit = (seat) => ({ type: 'sit', seat, player: guest.player });
    expect(await tab.refusal(sit(1))).toBe('name-at-table');

    await guest.api('PATCH', `/players/${guest.player}`, { name: 'Alice B' });
    await tab.must(sit(1));
    await tab.must(sit(2));
    expect(tab.table.seats.map((seat) => seat.name)).toEqual(['Alice', undefined, 'Alice B', undefined]);
  });

  test('set-up refuses them before it makes any profile', async () => {
    const device = await (await openRoom()).device();
    const seats = [{ ...HUMAN, name: 'Alice' }, { ...HUMAN, name: 'alice' }, EMPTY, EMPTY];
    expect(await device.refusal('POST', '/tables', { game: 'aeroplane', seats, setup: {} })).toBe('name-at-table');
    expect((await device.api('GET', '/me')).players).toMatchObject([{ name: '' }]);
  });
});

describe('while the owner is away from the lounge', () => {
  async function loungeWithoutOwner(options) {
    const room = await openRoom();
    const [ann, bo, cy] = [await room.device('Ann'), await room.device('Bo'), await room.device('Cy')];
    const owner = await ann.setUp([HUMAN, OPEN, BOT, EMPTY], options);
    const [seated, watching] = [await bo.join(owner, 1), await cy.join(owner)];
    expect(await seated.refusal({ type: 'start' })).toBe('owner-only');
    await until(() => seated.presence.devices.length === 3);
    ann.close();
    await until(() => seated.presence.devices.length === 2);
    return { ann, seated, watching };
  }

  test('a seated guest can start at once, and the owner keeps the table and a seat', async () => {
    const { ann, seated, watching } = await loungeWithoutOwner();
    expect(await watching.refusal({ type: 'start' })).toBe('owner-only');
    await seated.must({ type: 'start' });
    expect(seated.table.play).not.toBeNull();
    expect([seated.table.owner, seated.table.seats[0].player]).toEqual([ann.player, ann.player]);
  });

  test('nobody can start a ranked game that the owner would forfeit', async () => {
    const { seated } = await loungeWithoutOwner({ ranked: true });
    expect(await seated.refusal({ type: 'start' })).toBe('player-away');
  });
});
