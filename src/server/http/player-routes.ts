import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  type Claim,
  ClaimSchema,
  CodeSchema,
  IdSchema,
  type Me,
  NameSchema,
  NewPlayerSchema,
  VerdictSchema,
} from '../../protocol/api.ts';
import { isFromHost } from '../guards.ts';
import { answerClaim, askHost, issueRecoveryCode, reclaimByCode } from '../players/recovery.ts';
import type { Room } from '../room.ts';
import { openClaims } from '../store/claims.ts';
import { namesakesOf } from '../store/players.ts';
import { must, parse, Refused } from './replies.ts';

export function ownPlayer({ params, device }: FastifyRequest): string {
  const { id } = parse(IdSchema, params);
  if (!device.held.includes(id)) throw new Refused('not-yours');
  return id;
}

export function playerRoutes(app: FastifyInstance, room: Room): void {
  const { database, profiles, settings } = room;

  app.get('/me', async ({ device, raw }): Promise<Me> => {
    const { nameLength, chatLength, titleLength } = settings.limits;
    return {
      players: device.players,
      host: isFromHost(settings, raw),
      addresses: room.guestAddresses(),
      limits: { nameLength, chatLength, titleLength },
    };
  });

  app.post('/players', async ({ device, body }) => {
    const { name, another } = parse(NewPlayerSchema, body);
    return must(await profiles.named(device, name, another));
  });

  app.patch('/players/:id', async (request) => {
    const player = { id: ownPlayer(request), ...parse(NameSchema, request.body) };
    return must(await profiles.rename(request.device, player));
  });

  app.post('/players/:id/choose', async (request) => {
    await profiles.choose(request.device, ownPlayer(request));
    return {};
  });

  app.delete('/players/:id', async (request) => {
    must(await profiles.forget(request.device, ownPlayer(request)));
    return {};
  });

  app.post('/players/:id/recovery-code', async (request) => ({
    code: await issueRecoveryCode(database, ownPlayer(request)),
  }));

  app.post('/reclaim', async ({ device, ip, body }) => {
    const { code } = parse(CodeSchema, body);
    return must(await room.throttle.guess(device.id, ip, () => reclaimByCode(database, device.id, code)));
  });

  app.get('/players', async ({ query }) => namesakesOf(database.read, parse(NameSchema, query).name));

  app.post('/claims', async ({ device, body }): Promise<Claim> => {
    const claim = await askHost(database, device.id, parse(ClaimSchema, body).player);
    if (!claim) throw new Refused('not-found');
    return claim;
  });

  /** The host sees every waiting claim, and anyone else only their own. */
  app.get('/claims', async ({ device, raw }): Promise<Claim[]> => {
    const claims = await openClaims(database.read, Date.now());
    return claims
      .filter((claim) => claim.device === device.id || isFromHost(settings, raw))
      .map(({ code, player }) => ({ code, player }));
  });

  app.post('/claims/:code', async ({ params, body, raw }): Promise<Claim> => {
    if (!isFromHost(settings, raw)) throw new Refused('host-only');
    const claim = await answerClaim(database, parse(CodeSchema, params).code, parse(VerdictSchema, body).approve);
    if (!claim) throw new Refused('wrong-code');
    return claim;
  });
}
