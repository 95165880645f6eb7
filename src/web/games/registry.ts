import { games } from '../stage/game-list.ts';
import { aeroplaneEntry } from './aeroplane/entry.ts';
import { poolEntry } from './pool/entry.ts';

games.push(aeroplaneEntry, poolEntry);
