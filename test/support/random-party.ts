// A party whose people leave, come back, concede and fall asleep at random, and whose host may end it at any moment.
import { pick, seededRandom } from '../../src/basics/random.ts';
import { phaseOf } from '../../src/protocol/party/queries.ts';
import { gatherParty, playIfDue } from './party.ts';

const MOST_STEPS = 4000;
/** How many steps in a thousand are something other than a move. */
const DISRUPTIONS = { aeroplane: 35, pool: 200 };

const PLANS = [
  { rounds: 2 },
  { rounds: 1, final: true },
  { format: 'knockout' },
  { game: 'pool', setup: { game: 'nine-ball' }, format: 'knockout' },
];

export async function playRandomParty(room, seed) {
  const random = seededRandom(seed);
  const plan = PLANS[seed % PLANS.length];
  const evening = await gatherParty(room.device, 2 + random.int(5), plan);
  const { guests, send, refusal } = evening;
  const asleep = new Set();
  let tabs = [];

  async function sitDown() {
    for (const { socket } of tabs) socket.close();
    tabs = await evening.sitDown(guests.filter(({ player }) => !asleep.has(player)));
  }

  async function disrupt() {
    const guest = pick(random, guests);
    const { player } = guest;
    const tab = tabs.find((each) => each.player === player);
    const seat = Math.max(0, tab?.table.seats.findIndex((each) => each.player === player) ?? 0);
    const endsEarly = random.int(4) === 0;
    await pick(random, [
      () => refusal({ type: 'leave', player }, guest),
      () => refusal({ type: 'join', player }, guest),
      () => refusal({ type: 'join', player }, guest),
      () => tab?.send({ type: 'leave' }),
      () => tab?.send({ type: 'concede', seat }),
      () => tab?.send({ type: 'autopilot', seat, on: false }),
      () => tab?.send({ type: 'autopilot', seat, on: true }),
      () => asleep.add(player) && sitDown(),
      () => asleep.delete(player) && sitDown(),
      () => room.clock.advance(61_000),
      () => endsEarly && send({ type: 'end' }),
    ])();
  }

  let [party, seatedFor] = [await evening.party(), 0];
  for (let step = 0; phaseOf(party) !== 'over'; step++) {
    if (step === MOST_STEPS) await send({ type: 'end' });
    else if (random.int(1000) < (phaseOf(party) === 'break' ? 500 : DISRUPTIONS[party.plan.game])) await disrupt();
    else if (phaseOf(party) !== 'playing') {
      if (await refusal({ type: 'start', round: party.rounds.length })) await send({ type: 'end' });
    } else if (seatedFor !== party.rounds.length) {
      seatedFor = party.rounds.length;
      await sitDown();
    } else {
      const played = await Promise.all(tabs.map(playIfDue));
      if (!played.includes(true)) room.clock.advance(5000);
      await new Promise(setImmediate);
    }
    party = await evening.party(guests[0]);
  }
  for (const { socket } of tabs) socket.close();
  return { ...evening, party };
}
