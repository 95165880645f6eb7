import type { Answer } from '../protocol/refusals.ts';
import { type AnswerOf, ROUTES, type Route, type RouteName } from '../protocol/routes.ts';
import { coachHandlers } from './coaching/coach-requests.ts';
import type { Dependencies } from './dependencies.ts';
import { partyHandlers } from './parties/party-requests.ts';
import { admissionHandlers, isAdmitted } from './players/admission.ts';
import { Devices } from './players/devices.ts';
import { profileHandlers } from './players/profiles.ts';
import { recoveryHandlers } from './players/recovery.ts';
import { answerOf, type Caller, type Handlers, parse, Refused } from './requests.ts';
import { rankingHandlers } from './rewards/ranking.ts';
import { shopHandlers } from './rewards/shop.ts';
import { accessHandlers, TableAccess } from './tables/access.ts';
import { LiveTables } from './tables/live-tables.ts';
import { myGamesHandlers } from './tables/my-games.ts';
import { type Connection, TableSession } from './tables/session.ts';
import { tableHandlers } from './tables/table-requests.ts';

export interface Room {
  readonly devices: Devices;
  readonly tables: LiveTables;
  /** Answers one request of `protocol/routes.ts`. It checks the input, and never throws. */
  request<Name extends RouteName>(caller: Caller, name: Name, input: unknown): Answer<AnswerOf<Name>>;
  /** Starts the session of a new connection, which can then watch a table and send it commands. */
  connect(connection: Connection): TableSession;
}

export function openRoom(dependencies: Dependencies): Room {
  const devices = new Devices(dependencies);
  const tables = new LiveTables(dependencies);
  const access = new TableAccess({ ...dependencies, tables });
  const parts = { ...dependencies, devices, tables, access };

  const handlers: Handlers<RouteName> = {
    ...profileHandlers(parts),
    ...admissionHandlers(parts),
    ...recoveryHandlers(parts),
    ...tableHandlers(parts),
    ...accessHandlers(parts),
    ...partyHandlers(parts),
    ...coachHandlers(parts),
    ...myGamesHandlers(parts),
    ...rankingHandlers(parts),
    ...shopHandlers(parts),
  };

  async function handle<Name extends RouteName>(caller: Caller, name: Name, input: unknown): Promise<AnswerOf<Name>> {
    const route: Route = ROUTES[name];
    if (route.access !== 'anyone' && !isAdmitted(dependencies, caller)) throw new Refused('not-admitted');
    if (route.access === 'host' && !caller.isHost) throw new Refused('host-only');
    return handlers[name](caller, parse(route.input, input) as never);
  }

  return {
    devices,
    tables,
    request: (caller, name, input) => answerOf(handle(caller, name, input), dependencies.report),
    connect: (connection) => new TableSession(parts, connection),
  };
}
