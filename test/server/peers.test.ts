// How processes keep track of each other, over a wire that loses what it is told to.
import { expect, test } from 'vitest';
import { PeerNetwork } from '../../src/server/cluster/peers.ts';

const audience = (name) => ({ devices: [{ id: name }], attendedSince: 1, card: { id: name } });

function network() {
  const net = { up: true, members: [], living: [], queue: [] };
  net.join = () => {
    const id = `process-${net.living.length}`;
    const wire = { id, send: (sent) => net.up && net.queue.push([peers, sent]), liveProcesses: async () => net.living };
    const peers = new PeerNetwork(wire, { info() {}, warn() {} });
    net.living.push(id);
    net.members.push(peers);
    return peers;
  };
  net.beat = async (times = 1) => {
    for (let beat = 0; beat < times; beat++) {
      for (const peers of net.members) await peers.heartbeat();
      while (net.queue.length > 0) {
        const [sender, sent] = net.queue.shift();
        for (const peers of net.members) if (peers !== sender) peers.receive(structuredClone(sent));
      }
    }
  };
  return net;
}

test('a process that starts late learns who is where, and exactly one leads a shared table', async () => {
  const net = network();
  const old = net.join();
  old.setAudience('t', audience('ann'));
  await net.beat();
  const late = net.join();
  late.setAudience('t', audience('bo'));
  await net.beat();
  expect([late.audiencesAt('t'), old.audiencesAt('t'), late.lobby]).toEqual([
    [audience('ann')],
    [audience('bo')],
    [{ id: 'ann' }],
  ]);
  expect([old, late].filter((peers) => peers.leads('t'))).toHaveLength(1);
});

test('while the wire is down nobody is given up on, and what was missed is made good afterwards', async () => {
  const net = network();
  const [one, other] = [net.join(), net.join()];
  one.setAudience('left', audience('ann'));
  await net.beat();
  net.up = false;
  one.setAudience('left', null);
  one.setAudience('joined', audience('ann'));
  await net.beat(20);
  expect(other.audiencesAt('left')).toHaveLength(1);
  expect(other.hearsAll).toBe(false);
  net.up = true;
  await net.beat(2);
  expect(other.hearsAll).toBe(true);
  expect([other.audiencesAt('left'), other.audiencesAt('joined')]).toEqual([[], [audience('ann')]]);
});

test('a process that falls silent is forgotten, and its tables are told', async () => {
  const net = network();
  const [survivor, heard] = [net.join(), []];
  net.join().setAudience('t', audience('ann'));
  await net.beat();
  survivor.listen({ hear: (news) => heard.push(news), updatePresence: (log) => log && heard.push(log) });
  net.members.pop();
  net.living.pop();
  await net.beat(5);
  expect(heard).toEqual([]);
  await net.beat();
  expect(heard).toEqual(['t', { type: 'changed', topic: 'lobby' }]);
  expect(survivor.leads('t')).toBe(true);
});
