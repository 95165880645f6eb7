// The network's weights: how a file holds them, and the ones that are shipped.
import * as v from 'valibot';
import { Evaluator } from '../evaluator.ts';
import { INPUT_COUNTS, INPUTS_VERSION } from './layout.ts';
import { Network, OUTPUTS, weightCount } from './network.ts';
import weights from './weights.json' with { type: 'json' };

// Browsers and Node both have these, but TypeScript's ECMAScript library does not declare them.
declare function atob(text: string): string;
declare function btoa(text: string): string;

/** Weights as a file holds them: 16-bit little-endian multiples of `scale`, in Base64. */
export const PackedSchema = v.object({
  /** The version of the inputs that the weights were trained on. */
  inputs: v.optional(v.picklist([1, 2]), 1),
  scale: v.pipe(v.number(), v.finite()),
  weights: v.pipe(v.string(), v.base64()),
});
export type Packed = v.InferOutput<typeof PackedSchema>;

const LARGEST = 0x7fff;

export function pack(weights: Float32Array): Packed {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST;
  const pairs = Array.from(weights, (weight) => {
    const whole = Math.round(weight / scale);
    return String.fromCharCode(whole & 0xff, (whole >> 8) & 0xff);
  });
  return { inputs: INPUTS_VERSION, scale, weights: btoa(pairs.join('')) };
}

/** Weights for an older version get zeros for the newer inputs, so they play as they always did. */
export function unpack({ inputs, scale, weights }: Packed): Float32Array {
  const bytes = atob(weights);
  const stored = Float32Array.from({ length: bytes.length / 2 }, (_, index) => {
    const whole = bytes.charCodeAt(2 * index) | (bytes.charCodeAt(2 * index + 1) << 8);
    return ((whole << 16) >> 16) * scale;
  });
  const hidden = stored.length / (INPUT_COUNTS[inputs] + OUTPUTS);
  if (!Number.isInteger(hidden)) throw new RangeError('These weights do not fit the inputs');
  const inputWeights = INPUT_COUNTS[inputs] * hidden;
  const all = new Float32Array(weightCount(hidden));
  all.set(stored.subarray(0, inputWeights));
  all.set(stored.subarray(inputWeights), all.length - OUTPUTS * hidden);
  return all;
}

export function evaluatorWith(packed: Packed): Evaluator {
  return new Evaluator(new Network(unpack(packed)));
}

let evaluator: Evaluator | undefined;

/** Uses the weights that `layover aeroplane train` makes by default. They are unpacked on first use. */
export function shippedEvaluator(): Evaluator {
  evaluator ??= evaluatorWith(weights as Packed);
  return evaluator;
}
