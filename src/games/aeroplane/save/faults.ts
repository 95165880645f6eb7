import type { Notice } from '../../files/problem.ts';
import { COLOURS, COLOURS_IN_CHINESE, numberOf, seatOf } from '../board.ts';
import type { Fault } from '../position.ts';

const say = (place: string, en: string, zh: string): Notice => ({ place, cause: { en, zh } });

/** The place in a save file that a fault refers to, and its message. */
export function describeFault(fault: Fault): Notice {
  switch (fault.type) {
    case 'shared-square': {
      const [colour, theirs] = [COLOURS[seatOf(fault.plane)], COLOURS[seatOf(fault.other)]];
      const [number, other] = [numberOf(fault.plane), numberOf(fault.other)];
      return say(
        `players.${colour}.planes`,
        `${colour} plane ${number} on square ${fault.square} shares its ring square with ${theirs} plane ${other}, and opposing colours never share one`,
        `${COLOURS_IN_CHINESE[colour]}第 ${fault.square} 格的 ${number} 号机与${COLOURS_IN_CHINESE[theirs]}的 ${other} 号机同在一格，敌对的飞机不能同在一格`,
      );
    }
    case 'stack-apart':
    case 'stack-off-route':
    case 'stack-in-pile':
    case 'stack-overlaps': {
      const [en, zh] = STACK_FAULTS[fault.type];
      const stack = `[${fault.stack.join(', ')}]`;
      return say(`players.${fault.colour}.stacks`, `the stack ${stack} ${en}`, `叠子 ${stack} ${zh}`);
    }
    case 'turn-empty':
      return say('turn', `${fault.colour} is an empty seat`, `${fault.colour} 是空座位`);
    case 'turn-finished':
      return say('turn', `${fault.colour} has finished and rolls no more`, `${fault.colour} 已经完成，不再掷骰`);
    case 'ranking-wrong': {
      const finished = fault.finished.join(', ');
      return say(
        'ranking',
        `it must list just those who have finished (${finished || 'nobody'})${fault.last ? `, then ${fault.last}` : ''}`,
        `应当只列出已完成的玩家（${finished || '没有人'}）${fault.last ? `，最后是 ${fault.last}` : ''}`,
      );
    }
    default:
      return PLAIN_FAULTS[fault.type];
  }
}

const PLAIN_FAULTS = {
  'too-few-players': say('players', 'fewer than two seats are occupied', '至少要有两个座位有人'),
  'teams-need-four': say('players', 'teams need all four seats occupied', '组队需要四个座位都有人'),
  'too-many-finished': say(
    'players',
    'more players have finished than can before the game ends',
    '完成的玩家太多，对局在此之前就该结束了',
  ),
  'no-winner': say(
    'turn',
    'null means a finished game, but nobody has four planes done',
    'null 表示对局已结束，但还没有人获胜',
  ),
  'no-winning-team': say(
    'turn',
    'null means a finished game, but no two partners have both finished',
    'null 表示对局已结束，但还没有哪一队两人都完成',
  ),
  'winner-not-last': say(
    'ranking',
    'the game ends when a team has finished, so one of that team must be listed last',
    '一队两人都完成时对局就结束了，所以排在最后的应是这一队的人',
  ),
  'already-over': say(
    'turn',
    'the planes show that the game is over, so it must be null',
    '从飞机的位置看对局已经结束，应写 null',
  ),
  'ranking-unknown': say(
    'ranking',
    'missing, and the planes do not show who finished first',
    '缺少此项，而从飞机的位置看不出谁先完成',
  ),
};

const STACK_FAULTS = {
  'stack-apart': ['has planes on different squares', '的飞机不在同一格'],
  'stack-off-route': ['is not on the ring or the lane', '不在环道或终点航道上'],
  'stack-in-pile': [
    'cannot be, because planes only pile up under these rules',
    '不能存在，这套规则下飞机只叠放、不合体',
  ],
  'stack-overlaps': ['has a plane that is in another stack', '里有飞机同时属于另一个叠子'],
} as const;
