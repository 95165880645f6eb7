// How processes keep track of each other, over a wire that loses what it is told to.
import { expect, test } from 'vitest';
import { Peers } from '../../src/server/cluster/peers.ts';

const roll = (name) => ({ devices: [{ id: name }], attendedSince: 1, card: { id: name } });

function network() {
  const net = { up: true, members: [], queue: [] };
  net.join = () => {
    const peers = new Peers(
      { isUp: () => net.up, send: (sent) => net.queue.push([peers, sent]) },
      { info() {}, warn() {} },
    );
    net.members.push(peers);
    return peers;
  };
  net.beat = (times = 1) => {
    for (let beat = 0; beat < times; beat++) {
      for (const peers of net.members) peers.beat();
      while (net.queue.length > 0) {
        const [sender, sent] = net.queue.shift();
        for (const peers of net.members) if (peers !== sender) peers.receive(structuredClone(sent));
      }
    }
  };
  return net;
}

test('a process that starts late learns who is where, and exactly one leads a shared table', () => {
  const net = network();
  const old = net.join();
  old.tell({ type: 'roll', table: 't', roll: roll('ann') });
  net.beat();
  const late = net.join();
  late.tell({ type: 'roll', table: 't', roll: roll('bo') });
  net.beat();
  expect([late.rollsAt('t'), old.rollsAt('t'), late.lobby]).toEqual([[roll('ann')], [roll('bo')], [{ id: 'ann' }]]);
  expect([old, late].filter((peers) => peers.leads('t'))).toHaveLength(1);
});

test('while the wire is down nobody is given up on, and what was missed is made good afterwards', () => {
  const net = network();
  const [one, other] = [net.join(), net.join()];
  one.tell({ type: 'roll', table: 'left', roll: roll('ann') });
  net.beat();
  net.up = false;
  one.tell({ type: 'roll', table: 'left', roll: null });
  one.tell({ type: 'roll', table: 'joined', roll: roll('ann') });
  net.beat(20);
  expect(other.rollsAt('left')).toHaveLength(1);
  net.up = true;
  net.beat();
  expect([other.rollsAt('left'), other.rollsAt('joined')]).toEqual([[], [roll('ann')]]);
});

test('a process that falls silent is forgotten, and its tables are told', () => {
  const net = network();
  const [survivor, heard] = [net.join(), []];
  net.join().tell({ type: 'roll', table: 't', roll: roll('ann') });
  net.beat();
  survivor.listen({ hear: (news) => heard.push(news), reconcile() {} });
  net.members.pop();
  net.beat(5);
  expect(heard).toEqual([]);
  net.beat();
  expect(heard).toEqual([{ type: 'roll', table: 't', roll: null }]);
  expect(survivor.leads('t')).toBe(true);
});
