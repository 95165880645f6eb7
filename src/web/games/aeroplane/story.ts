// The human side of a game: how the players might feel about an action, and what is worth telling afterwards.
import { t } from 'i18next';
import { SEATS, seatOf } from '../../../games/aeroplane/board.ts';
import { type Event, sendsBack, squaresGained } from '../../../games/aeroplane/events.ts';
import type { State } from '../../../games/aeroplane/state.ts';
import type { Played, Reaction, StoryLine } from '../../stage/game-view.ts';

type Step = Played<State, Event>;

/** Each plane that an event sends back, with the seat that did it. */
function hitsIn(event: Event): { by: number; victim: number }[] {
  if (sendsBack(event)) return event.planes.map((plane) => ({ by: event.by, victim: seatOf(plane) }));
  if (event.type !== 'duel' || event.lost === null) return [];
  const victim = seatOf(event.lost);
  return [{ by: victim === event.attacker ? event.defender : event.attacker, victim }];
}

export function reactionsTo({ seat, events }: Step): Reaction[] {
  return events.flatMap((event): Reaction[] => {
    if (event.type === 'land') return [{ seat, emote: '🎉' }];
    if (event.type === 'recall' || event.type === 'crash') return [{ seat, emote: '😮' }];
    if (event.type === 'fly') return [{ seat, emote: '👍' }];
    return hitsIn(event).flatMap(({ by, victim }) => [
      { seat: victim, emote: victim % 2 ? '😭' : '😤' },
      { seat: by, emote: '😂' },
    ]);
  });
}

/** The seat with the highest score, or null if nobody scored. */
function leaderBy(score: (seat: number) => number): { seat: number; value: number } | null {
  const scores = SEATS.map((seat) => ({ seat, value: score(seat) }));
  const best = scores.reduce((leader, other) => (other.value > leader.value ? other : leader));
  return best.value > 0 ? best : null;
}

export function tellStory(steps: readonly Step[]): StoryLine[] {
  const hits = steps.flatMap(({ events }) => events.flatMap(hitsIn));
  const stepsOf = (seat: number): Step[] => steps.filter((step) => step.seat === seat);
  const averageDie = (seat: number): number => {
    const faces = stepsOf(seat).flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'roll' ? event.dice : [])),
    );
    return faces.reduce((sum, face) => sum + face, 0) / Math.max(1, faces.length);
  };
  const leaders = [
    ['captures', leaderBy((seat) => hits.filter(({ by }) => by === seat).length)],
    [
      'longest',
      leaderBy((seat) => stepsOf(seat).reduce((most, { events }) => Math.max(most, squaresGained(events)), 0)),
    ],
    ['luckiest', leaderBy(averageDie)],
  ] as const;
  return leaders.flatMap(([kind, leader]) => {
    if (!leader) return [];
    const detail = t(`aeroplane.story.${kind}Detail`, { count: leader.value, average: leader.value.toFixed(1) });
    return { title: t(`aeroplane.story.${kind}`), seat: leader.seat, detail };
  });
}
