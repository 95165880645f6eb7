import type { FastifyError, FastifyReply } from 'fastify';
import type { GenericSchema } from 'valibot';
import type { Result } from '../../basics/result.ts';
import { REFUSALS, type Refusal, refusal } from '../../protocol/refusals.ts';
import { check } from '../check.ts';
import { WriteFailed } from '../store/database.ts';

/** Carries a refusal from a route to the error handler, so that routes read straight down. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal | Refusal['code']) {
    const found = typeof reason === 'string' ? refusal(reason) : reason;
    super(found.message);
    this.refusal = found;
  }
}

export function must<Value>(result: Result<Value, Refusal>): Value {
  if (!result.ok) throw new Refused(result.error);
  return result.value;
}

export function parse<Output>(schema: GenericSchema<unknown, Output>, input: unknown): Output {
  return must(check(schema, input));
}

export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof WriteFailed) return refusal('write-failed');
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return refusal('too-large');
  return statusCode < 500 ? refusal('bad-request', message) : refusal('server-error');
}

export function sendRefusal(reply: FastifyReply, error: Refusal): FastifyReply {
  return reply.code(REFUSALS[error.code].status).send({ error });
}
