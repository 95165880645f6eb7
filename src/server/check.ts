import * as v from 'valibot';
import { ok, type Result } from '../basics/result.ts';
import { shorten } from '../basics/text.ts';
import { type Refusal, refuse } from '../protocol/refusals.ts';

/** The one door through which a client's data enters. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Result<Output, Refusal> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  return refuse('bad-request', shorten(`${v.getDotPath(issue) ?? 'message'}: ${issue.message}`, 200));
}

/** Counts characters as people do, so that 😀 is one. */
export function checkLength(text: string, limit: number): Result<string, Refusal> {
  return [...text].length <= limit ? ok(text) : refuse('too-long', `at most ${limit} characters`);
}
