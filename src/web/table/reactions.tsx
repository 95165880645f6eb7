// Emotes: the buttons that send them, and which ones are on show.
import { t } from 'i18next';
import { FastForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { EMOTES } from '../../protocol/table.ts';
import { holds } from '../../protocol/table-queries.ts';
import type { Played, Reaction } from '../stage/game-view.ts';
import { Button, IconButton } from '../ui/button.tsx';
import type { TableSession } from './session.ts';

const SHOWN_MS = 2200;
/** Bots stay quiet for this many actions after one of them has reacted. */
const QUIET_ACTIONS = 12;

/** The reactions that are on show: those that seated people sent, and now and then a bot's. */
export function useReactions({ view, table }: TableSession, past: readonly Played[]): readonly Reaction[] {
  const [shown, setShown] = useState<readonly Reaction[]>([]);
  const show = (reaction: Reaction): void => {
    setShown((others) => [...others.filter(({ seat }) => seat !== reaction.seat), reaction]);
    setTimeout(() => setShown((all) => all.filter((other) => other !== reaction)), SHOWN_MS);
  };

  const chatSeen = useRef(table.seq);
  useEffect(() => {
    for (const { seq, player, text } of table.chat) {
      const seat = table.seats.findIndex((candidate) => holds([player], candidate));
      const emote = EMOTES.find((known) => known === text);
      if (seq > chatSeen.current && seat >= 0 && emote) show({ seat, emote });
    }
    chatSeen.current = table.seq;
  });

  const quietUntil = useRef(past.length + 1);
  const letBotReact = useEffectEvent((count: number): void => {
    const played = past[count - 1];
    if (!played || count < quietUntil.current) return;
    const ofBots = view.reactionsTo?.(played).filter(({ seat }) => table.seats[seat]?.kind === 'bot') ?? [];
    const reaction = ofBots[count % ofBots.length];
    if (!reaction) return;
    quietUntil.current = count + QUIET_ACTIONS;
    show(reaction);
  });
  useEffect(() => letBotReact(past.length), [past.length]);
  return shown;
}

/** `onHurry` is given while there is a bot to hurry. */
export function ReactionButtons({ session, onHurry }: { session: TableSession; onHurry?(): void }): ReactNode {
  return (
    <fieldset className="emotes reactions" aria-label={t('table.react')}>
      {EMOTES.map((text) => (
        <Button className="quiet icon" key={text} onClick={() => session.send({ type: 'say', text })}>
          {text}
        </Button>
      ))}
      {session.table.seats.some(({ kind }) => kind === 'bot') && (
        <IconButton icon={FastForward} label={t('table.hurry')} className="" disabled={!onHurry} onClick={onHurry} />
      )}
    </fieldset>
  );
}
