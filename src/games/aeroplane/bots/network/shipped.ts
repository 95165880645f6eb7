import { Judge } from '../judge.ts';
import { Network } from './network.ts';
import { type Packed, unpack } from './packing.ts';
import weights from './weights.json' with { type: 'json' };

export function judgeWith(packed: Packed): Judge {
  return new Judge(new Network(unpack(packed)));
}

let judge: Judge | undefined;

/** With the weights that `layover aeroplane train` makes by default. They are unpacked when first needed. */
export function shippedJudge(): Judge {
  judge ??= judgeWith(weights);
  return judge;
}
