/** An outcome that the caller must look at. Refusals are values; exceptions are for bugs and broken machines. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Failure>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}

/** For a result that cannot be a failure unless our own code is wrong. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.error)}`);
  return result.value;
}
