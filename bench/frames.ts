// The frames that Chromium draws while planes move, on a phone's screen with its processor slowed four times.
import { chromium } from '@playwright/test';
import { cell, piece, pressTowardsMove } from '../e2e/support/playing.ts';
import { findBrowser } from '../scripts/find-browser.js';
import { saveWith } from '../test/support/aeroplane.ts';
import { withLayover } from './load/measure.ts';
import { spread } from './support.ts';

const MOVES = 15;
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, locale: 'en-GB' };
const SQUARES = [3, 7, 12, 19];
/** All sixteen planes are out. Red's last can go seven squares, and then jump. */
const BUSY_BOARD = saveWith({ red: SQUARES, yellow: SQUARES, blue: SQUARES, green: SQUARES, actions: ['roll 3 4'] });

/** Runs in the page. Resolves to the time between frames, from the plane's first step until the next player may roll. */
async function watchMove() {
  const plane = document.querySelector('.stage-board [data-plane="red 4"]');
  const from = plane.dataset.place;
  const times = [];
  while (times.length === 0 || !document.querySelector('.throw:enabled')) {
    const time = await new Promise(requestAnimationFrame);
    if (plane.dataset.place !== from) times.push(time);
  }
  return times.slice(1).map((later, index) => later - times[index]);
}

/** Runs in the page. A reload would have every move run code that is not yet compiled. */
function navigate(path) {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

async function timeMove(page) {
  const upload = async (body) => (await fetch('/api/saves?pace=normal', { method: 'POST', body })).json();
  const { id } = await page.evaluate(upload, JSON.stringify(BUSY_BOARD));
  await page.evaluate(navigate, `/table/${id}`);
  await piece(page, 4).click();
  const gaps = page.evaluate(watchMove);
  await cell(page, 'move 4 7').click();
  await page.evaluate(pressTowardsMove);
  return gaps;
}

await withLayover(async ({ port }) => {
  const address = `http://127.0.0.1:${port}`;
  const browser = await chromium.launch({ executablePath: findBrowser() });
  for (const rate of [1, 4]) {
    const page = await browser.newPage(PHONE);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    await page.goto(address);
    await page.locator('.hero').waitFor();
    const moves = [];
    while (moves.length < MOVES) moves.push(await timeMove(page));
    const rates = moves.map((gaps) => (1000 * gaps.length) / gaps.reduce((total, gap) => total + gap));
    const longest = moves.map((gaps) => Math.max(...gaps));
    console.log(`Slowed ${rate}×: ${spread(rates, 1)} frames a second, and the longest takes ${spread(longest, 0)} ms`);
    await page.close();
  }
  await browser.close();
});
