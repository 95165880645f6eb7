// "Options" in docs/aeroplane-rules.md.

export const PRESET_NAMES = ['two-dice', 'classic'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const LAUNCH_CHOICES: readonly (readonly number[])[] = [[6], [5, 6], [2, 4, 6]];
export const MAX_STEP_CHOICES = [6, 7, 8, 9, 10, 11, 12] as const;
export const OVERSHOOTS = ['bounce', 'back'] as const;

export interface Rules {
  readonly preset: Preset;
  /** The faces that launch a plane. */
  readonly launch: readonly number[];
  /** Without battles, landing sends every opposing plane on the square back. */
  readonly battles: boolean;
  readonly maxStep: number;
  readonly overshoot: (typeof OVERSHOOTS)[number];
  /** Whether the others play on for places after the winner. */
  readonly playOn: boolean;
  /** Left out when off. */
  readonly props?: boolean;
}

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  'two-dice': { preset: 'two-dice', launch: [6], battles: true, maxStep: 12, overshoot: 'bounce', playOn: true },
  classic: { preset: 'classic', launch: [6], battles: false, maxStep: 12, overshoot: 'bounce', playOn: true },
};

/** A preset with some options changed. */
export function rulesWith(options: Partial<Rules> = {}): Rules {
  const preset = PRESETS[options.preset ?? 'two-dice'];
  return {
    preset: preset.preset,
    launch: (options.launch ?? preset.launch).toSorted(),
    battles: options.battles ?? preset.battles,
    maxStep: options.maxStep ?? preset.maxStep,
    overshoot: options.overshoot ?? preset.overshoot,
    playOn: options.playOn ?? preset.playOn,
    ...(options.props && { props: true }),
  };
}

export function diceCount({ preset }: Pick<Rules, 'preset'>): number {
  return preset === 'classic' ? 1 : 2;
}
