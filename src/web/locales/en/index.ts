import { aeroplane } from './aeroplane.ts';
import { hosting } from './hosting.ts';
import { rewards } from './rewards.ts';
import { room } from './room.ts';
import { table } from './table.ts';

// The other catalogues are added by the screens that need them: see `later/`.
export default { ...room, ...table, ...rewards, ...hosting, aeroplane, pool: { title: 'Pool' } };
