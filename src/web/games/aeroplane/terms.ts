import { t } from 'i18next';
import { COLOURS, PLANES_EACH } from '../../../games/aeroplane/board.ts';
import { fitHeadStart } from '../../../games/aeroplane/opening.ts';
import type { AnyOption } from '../../../games/aeroplane/option-kinds.ts';
import { OPTIONS, type OptionName } from '../../../games/aeroplane/option-list.ts';
import { changedOptions, type Rules, relevantOptions, rulesWith } from '../../../games/aeroplane/options.ts';
import type { Setup } from '../../../games/aeroplane/setup.ts';
import { inLanguage } from '../../locales/language.ts';

/** A set-up as the screens hold it, with a value for every option. */
export interface FullSetup extends Omit<Setup, 'rules'> {
  readonly rules: Rules;
}

/** One option's rule, as a sentence. */
export function describeOption(name: OptionName, rules: Rules): string {
  const option: AnyOption = OPTIONS[name];
  return inLanguage(option.describe(rules[name] as never));
}

/** Whether props are on, and each way in which the set-up differs from its preset. */
export function listTerms({ rules: chosen, planes = PLANES_EACH, headStart = {} }: FullSetup): string[] {
  const rules = rulesWith(chosen);
  const changed = changedOptions(rules);
  const told = relevantOptions(rules).filter((name) => name === 'props' || changed.includes(name));
  const headStarts = COLOURS.flatMap((colour) => {
    const { launched, home } = fitHeadStart(planes, headStart[colour]);
    const values = { colour: t(`aeroplane.colour.${colour}`), launched, home };
    return launched + home > 0 ? t('aeroplane.terms.headStart', values) : [];
  });
  const fewerPlanes = planes === PLANES_EACH ? [] : [t('aeroplane.terms.planes', { planes })];
  return [...told.map((name) => describeOption(name, rules)), ...fewerPlanes, ...headStarts];
}
