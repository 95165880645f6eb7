// Draws a party's results as a picture to keep.
import { t } from 'i18next';
import { Download, Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { inSentence } from '../../basics/text.ts';
import type { Party } from '../../protocol/party/party.ts';
import { type Standing, standingsOf } from '../../protocol/party/standings.ts';
import { dateOf } from '../locales/language.ts';
import type { GameView } from '../stage/game-view.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { placeInFinal, podiumOf } from './standings.tsx';
import type { PartySession } from './use-party.ts';
import { describePlan } from './words.ts';

const WIDTH = 1080;
const MARGIN = 60;
const PODIUM = { floor: 800, width: 310, step: 60, name: 54 };
const ROW_HEIGHT = 64;
const FINAL_NOTE_WIDTH = 120;
/** A longer list takes two columns. */
const ROWS_IN_ONE_COLUMN = 10;
/** The picture has the dark theme's colours, whatever the theme of the page. */
const COLOURS = {
  night: '#0c1a2b',
  glow: '#1a3a5c',
  flap: '#070e18',
  text: '#f6f1e4',
  muted: '#aebfd2',
  signal: '#ffc933',
};
const MEDALS = ['#ffc933', '#cfd8e3', '#e0955a'];

type Context = CanvasRenderingContext2D;

interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly align?: CanvasTextAlign;
  readonly width?: number;
}

/** The picture is shown as well as offered, because a browser inside another app can save only what it shows. */
export function PictureButton({ session: { view, party } }: { session: PartySession }): ReactNode {
  const [picture, setPicture] = useState<string | null>(null);
  const inWords = standingsOf(party).map(({ place, person }) => `${place} ${inSentence(person.name)}`);
  return (
    <>
      <Button className="primary" onClick={() => setPicture(drawResults(view, party).toDataURL())}>
        <Image />
        {t('party.picture')}
      </Button>
      {picture && (
        <Dialog title={t('party.picture')} onClose={() => setPicture(null)}>
          <a className="button primary" href={picture} download="layover-party.png">
            <Download />
            {t('party.download')}
          </a>
          <p className="muted small">{t('party.pictureHint')}</p>
          <img className="results-picture" src={picture} alt={inWords.join(', ')} />
        </Dialog>
      )}
    </>
  );
}

function drawResults(view: GameView, party: Party): HTMLCanvasElement {
  const rows = standingsOf(party);
  const columns = rows.length > ROWS_IN_ONE_COLUMN ? 2 : 1;
  const perColumn = Math.ceil(rows.length / columns);
  const listTop = PODIUM.floor + 40;
  const canvas = document.createElement('canvas');
  canvas.width = WIDTH;
  canvas.height = listTop + perColumn * ROW_HEIGHT + 110;
  const ctx = canvas.getContext('2d') as Context;

  const sky = ctx.createLinearGradient(0, 0, 0, PODIUM.floor);
  sky.addColorStop(0, COLOURS.glow);
  sky.addColorStop(1, COLOURS.night);
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, WIDTH, canvas.height);

  write(ctx, t('party.title'), WIDTH / 2, 120, { size: 104, colour: COLOURS.signal });
  const lines = [dateOf(party.createdAt), ...describePlan(view, party.plan)];
  for (const [index, line] of lines.entries())
    write(ctx, line, WIDTH / 2, 205 + 44 * index, { size: 34, colour: COLOURS.muted });
  drawPodium(ctx, party);

  const columnWidth = (WIDTH - 2 * MARGIN + 20) / columns;
  for (const [index, row] of rows.entries()) {
    const [x, y] = [MARGIN + Math.floor(index / perColumn) * columnWidth, listTop + (index % perColumn) * ROW_HEIGHT];
    drawRow(ctx, party, row, { x, y, width: columnWidth - 20 });
  }
  write(ctx, 'Layover', WIDTH / 2, canvas.height - 55, { size: 36, colour: COLOURS.muted });
  return canvas;
}

function drawPodium(ctx: Context, party: Party): void {
  const steps = podiumOf(party);
  for (const [index, { place, names }] of steps.entries()) {
    const centre = WIDTH / 2 + (index - (steps.length - 1) / 2) * (PODIUM.width + 10);
    const height = (5 - place) * PODIUM.step;
    const [top, medal] = [PODIUM.floor - height, MEDALS[place - 1] as string];
    ctx.fillStyle = medal;
    ctx.fillRect(centre - PODIUM.width / 2, top, PODIUM.width, height);
    write(ctx, String(place), centre, top + 60, { size: 96, colour: COLOURS.night });
    const size = place === 1 && names.length === 1 ? 1.6 * PODIUM.name : PODIUM.name;
    for (const [line, name] of names.entries()) {
      write(ctx, name, centre, top - size * (line + 0.7), { size, colour: COLOURS.text, width: PODIUM.width });
    }
    if (place === 1 && names.length < 3)
      write(ctx, t('party.champion'), centre, top - size * names.length - 50, { size: 40, colour: medal });
  }
}

function drawRow(
  ctx: Context,
  party: Party,
  row: Standing,
  { x, y, width }: Record<'x' | 'y' | 'width', number>,
): void {
  const middle = y + ROW_HEIGHT / 2 - 2;
  ctx.fillStyle = COLOURS.flap;
  ctx.fillRect(x, y, width, ROW_HEIGHT - 6);
  write(ctx, String(row.place), x + 42, middle, { size: 40, colour: COLOURS.muted });
  const isLeague = party.plan.format === 'league';
  const finalPlace = isLeague && placeInFinal(party, row);
  const nameWidth = width - 190 - (finalPlace ? FINAL_NOTE_WIDTH : 0);
  write(ctx, row.person.name, x + 90, middle, { size: 40, colour: COLOURS.text, align: 'left', width: nameWidth });
  if (finalPlace) {
    const lettering = { size: 26, colour: COLOURS.muted, align: 'right', width: FINAL_NOTE_WIDTH } as const;
    write(ctx, `${t('party.final')} ${finalPlace}`, x + width - 90, middle, lettering);
  }
  if (isLeague)
    write(ctx, String(row.points), x + width - 22, middle, { size: 40, colour: COLOURS.signal, align: 'right' });
}

function write(ctx: Context, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour, align = 'center', width = WIDTH - 2 * MARGIN } = lettering;
  ctx.font = `600 ${size}px ${getComputedStyle(document.documentElement).getPropertyValue('--signage')}`;
  ctx.fillStyle = colour;
  ctx.textAlign = align;
  ctx.textBaseline = 'middle';
  ctx.fillText(text.toUpperCase(), x, y, width);
}
