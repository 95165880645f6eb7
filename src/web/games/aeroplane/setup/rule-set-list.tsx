import { t } from 'i18next';
import { Baby, Bookmark, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameKey, plainLine } from '../../../../basics/text.ts';
import { COLOURS } from '../../../../games/aeroplane/board.ts';
import { startingPlaces } from '../../../../games/aeroplane/opening.ts';
import { rulesWith } from '../../../../games/aeroplane/options.ts';
import { aeroplaneRules } from '../../../../games/aeroplane/rules.ts';
import type { SetupProps } from '../../../shell/game-view.ts';
import { useStore } from '../../../shell/store.ts';
import { Confirm } from '../../../shell/ui/dialog.tsx';
import { Ask } from '../../../shell/ui/fields.tsx';
import { toast } from '../../../shell/ui/toasts.tsx';
import type { FullSetup } from './full-setup.ts';
import { forgetRuleSet, keepRuleSet, ruleSets } from './rule-sets.ts';
import { FOR_SMALL_CHILDREN, USUAL_MINUTES } from './suggestions.ts';

const MAX_NAME = 24;

function givesSameGame(one: FullSetup, other: FullSetup, occupied: readonly number[]): boolean {
  const colours = COLOURS.filter((_, seat) => occupied.includes(seat));
  const keyOf = ({ rules, planes, headStart }: FullSetup): string =>
    JSON.stringify([rulesWith(rules), colours.map((colour) => startingPlaces(planes, headStart?.[colour]))]);
  return keyOf(one) === keyOf(other);
}

/** Whether the set-up is one of those listed, and more than just a preset. */
export function useIsSetChosen({ setup, occupied }: SetupProps<FullSetup>): boolean {
  const listed = [FOR_SMALL_CHILDREN, ...useStore(ruleSets).map((set) => set.setup)];
  return !aeroplaneRules.isStandard(setup) && listed.some((other) => givesSameGame(setup, other, occupied));
}

/** Whole set-ups that one tap chooses: ours for small children, and those that people have named. */
export function RuleSetList({ setup, occupied, onChange }: SetupProps<FullSetup>): ReactNode {
  const [forgetting, setForgetting] = useState<string | null>(null);
  const choice = (offered: FullSetup, icon: ReactNode, name: string, note?: string): ReactNode => (
    <button
      type="button"
      className="button grow"
      aria-pressed={givesSameGame(setup, offered, occupied)}
      onClick={() => onChange(offered)}
    >
      {icon}
      <span className="clip">{name}</span>
      {note && <small>{note}</small>}
    </button>
  );
  const minutes = t('aeroplane.setup.minutes', { minutes: USUAL_MINUTES['small-children'] });
  return (
    <ul className="rule-sets">
      <li>{choice(FOR_SMALL_CHILDREN, <Baby />, t('aeroplane.setup.smallChildren'), minutes)}</li>
      {givesSameGame(setup, FOR_SMALL_CHILDREN, occupied) && (
        <li className="muted small">{t('aeroplane.setup.smallChildrenHint')}</li>
      )}
      {useStore(ruleSets).map(({ name, setup: kept }) => (
        <li key={name}>
          {choice(kept, <Bookmark />, name)}
          <button
            type="button"
            className="button quiet icon"
            aria-label={t('aeroplane.setup.forgetNamed', { name })}
            onClick={() => setForgetting(name)}
          >
            <Trash2 />
          </button>
        </li>
      ))}
      {forgetting !== null && (
        <Confirm
          title={forgetting}
          verb={t('aeroplane.setup.forget')}
          onClose={() => setForgetting(null)}
          onConfirm={() => forgetRuleSet(forgetting)}
        >
          {t('aeroplane.setup.forgetWarning')}
        </Confirm>
      )}
    </ul>
  );
}

export function KeepRuleSet({ setup }: SetupProps<FullSetup>): ReactNode {
  const [replacing, setReplacing] = useState<string | null>(null);
  const keep = (name: string): void =>
    toast(t(keepRuleSet({ name, setup }) ? 'aeroplane.setup.kept' : 'aeroplane.setup.notKept', { name }));
  const keepOrAsk = async (typed: string): Promise<boolean> => {
    const name = plainLine(typed);
    const isTaken = ruleSets.get().some((set) => nameKey(set.name) === nameKey(name));
    if (isTaken) setReplacing(name);
    else keep(name);
    return !isTaken;
  };
  return (
    <details className="fold">
      <summary>{t('aeroplane.setup.keepRules')}</summary>
      <Ask
        label={t('aeroplane.setup.setName')}
        verb={t('aeroplane.setup.keep')}
        maxLength={MAX_NAME}
        onAnswer={keepOrAsk}
      />
      {replacing !== null && (
        <Confirm
          title={replacing}
          verb={t('aeroplane.setup.replace')}
          onClose={() => setReplacing(null)}
          onConfirm={() => keep(replacing)}
        >
          {t('aeroplane.setup.replaceWarning')}
        </Confirm>
      )}
    </details>
  );
}
