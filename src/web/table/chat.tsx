import './table.css';
import { t } from 'i18next';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { inSentence, shorten } from '../../basics/text.ts';
import { type ChatLine, EMOTES } from '../../protocol/table.ts';
import { mayChat, seatedPlayers } from '../../protocol/table-queries.ts';
import { useMe } from '../connection/calls.ts';
import { Button } from '../ui/button.tsx';
import { TextField, useBusy } from '../ui/fields.tsx';
import { toast } from '../ui/toasts.tsx';
import type { TableSession } from './session.ts';

/** About a line, so that it covers the bar and not the board. */
const TOAST_LENGTH = 32;

function speakerOf({ table, names }: TableSession, { player, name }: ChatLine): string {
  return (
    name || names[table.seats.findIndex((seat) => seat.kind === 'human' && seat.player === player)] || t('seats.guest')
  );
}

export function Chat({ session, hasEmotes = true }: { session: TableSession; hasEmotes?: boolean }): ReactNode {
  const { table, send } = session;
  const [, run] = useBusy();
  const lines = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new line is the reason to scroll
  useEffect(() => void lines.current?.scrollTo(0, lines.current.scrollHeight), [table.chat]);
  const maySpeak = mayChat(table, session.held);
  const say = (text: string): Promise<boolean> => send({ type: 'say', text });

  return (
    <div className="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={lines} className="chat-lines" role="log" aria-label={t('chat.title')} tabIndex={0}>
        {table.chat.length === 0 && <p className="muted">{t('chat.empty')}</p>}
        {table.chat.map((line) => (
          <p key={line.seq}>
            <b>{speakerOf(session, line)}</b> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {hasEmotes && maySpeak && (
        <div className="emotes">
          {EMOTES.map((emote) => (
            <Button className="quiet icon" key={emote} onClick={() => run(() => say(emote))}>
              {emote}
            </Button>
          ))}
        </div>
      )}
      {maySpeak && <MessageForm say={say} />}
    </div>
  );
}

/** The field is emptied at once, so that the next line can be typed. A line that was not sent comes back. */
function MessageForm({ say }: { say(text: string): Promise<boolean> }): ReactNode {
  const { limits } = useMe();
  const [text, setText] = useState('');
  const [, run] = useBusy();
  const submit = async (): Promise<void> => {
    const line = text.trim();
    setText('');
    // Not awaited, so that the next line can be sent before this one is answered.
    void say(line).then((sent) => sent || setText((typed) => (typed ? `${line} ${typed}` : line)));
  };
  return (
    <form
      className="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <TextField
        label={t('chat.message')}
        hideLabel
        placeholder={t('chat.message')}
        maxLength={limits.chatLength}
        value={text}
        onChange={setText}
      />
      <button type="submit" className="button primary" disabled={!text.trim()}>
        {t('chat.send')}
      </button>
    </form>
  );
}

/** Shows other people's messages as toasts, for screens with no space for the chat. A player's emote is on the board. */
export function useChatToasts(session: TableSession, wanted: boolean): void {
  const last = session.table.chat.at(-1);
  const seen = useRef(last?.seq);
  useEffect(() => {
    if (!last || last.seq === seen.current) return;
    seen.current = last.seq;
    const isReaction =
      EMOTES.some((emote) => emote === last.text) && seatedPlayers(session.table).includes(last.player);
    if (wanted && !isReaction && !session.held.includes(last.player))
      toast(shorten(`${inSentence(speakerOf(session, last))}: ${inSentence(last.text)}`, TOAST_LENGTH));
  });
}
