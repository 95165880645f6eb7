import { saveWith } from '../test/support/aeroplane.ts';
import { expectNoViolations, misfits } from './support/checks.ts';
import { expect, SIZES, test } from './support/fixtures.ts';
import { cell, startFrom } from './support/playing.ts';

/** Four pieces and six counts, one of them with every choice of flight and stack: the tallest that the tray gets. */
const BUSIEST = saveWith({ red: [10, 22, 34, 52], yellow: [3, 3], blue: [53], actions: ['roll 2 6'] });
BUSIEST.players[0].name = 'A very long name indeed';

for (const [size, options] of Object.entries(SIZES)) {
  for (const locale of ['en-GB', 'zh-CN']) {
    test(`the game fits a ${size} in ${locale}, with 44 px targets`, async ({ device }) => {
      const page = await device({ ...options, locale });
      await startFrom(page, BUSIEST);
      await cell(page, 'move 1 8').click();
      await expect(page.locator('.option')).toHaveCount(4);
      expect(await misfits(page)).toEqual([]);

      await startFrom(page, saveWith({ actions: ['roll 1 2'] }));
      await expect(page.locator('.aside')).toBeVisible();
      expect(await misfits(page)).toEqual([]);
      await page.locator('.bar button').last().click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /Cheat|作弊/ })
        .click();
      await expect(page.locator('.dice-picker')).toBeVisible();
      expect(await misfits(page)).toEqual([]);
    });
  }
}

/** Every screen is swept in these, which cover both sizes and languages. Each more would take most of a minute. */
const LOOKS = [
  ['phone', 'zh-CN', 'light'],
  ['desktop', 'en-GB', 'dark'],
];

async function themed(device, size, locale, theme) {
  const page = await device({ ...SIZES[size], locale });
  await page.addInitScript(
    (chosen) => localStorage.setItem('layover.preferences', JSON.stringify({ theme: chosen, music: 0 })),
    theme,
  );
  return page;
}

for (const theme of ['contrast', 'sunset', 'teahouse']) {
  test(`the ${theme} theme has no axe violation`, async ({ device }) => {
    const page = await themed(device, 'desktop', 'en-GB', theme);
    await startFrom(page, BUSIEST);
    await cell(page, 'move 1 8').click();
    await expectNoViolations(page);
    await page.goto('/settings');
    await expect(page.locator('main')).toBeVisible();
    await expectNoViolations(page);
  });
}

for (const [size, locale, theme] of LOOKS) {
  test(`no screen has an axe violation or scrolls sideways: ${size}, ${locale}, ${theme}`, async ({ device }) => {
    const page = await themed(device, size, locale, theme);
    await startFrom(page, BUSIEST);
    const career = `/players/${await page.evaluate(async () => (await (await fetch('/api/me')).json()).players[0].id)}`;
    const replay = page.url().replace('/table/', '/replay/');
    const screens = [
      '/new/aeroplane',
      '/games',
      '/join',
      '/profile',
      '/aeroplane/rules',
      '/aeroplane/learn',
      '/aeroplane/editor',
    ];
    for (const path of [
      '/',
      ...screens,
      '/turtle/two-balls',
      '/robot',
      '/shop',
      '/ranking',
      '/settings',
      career,
      '/nowhere',
      replay,
      replay.replace('/replay/', '/review/'),
    ]) {
      await page.goto(path);
      await expect(page.locator('main')).toBeVisible();
      await expectNoViolations(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), path).toBeLessThanOrEqual(0);
    }
    await page.goto('/new/aeroplane');
    await page.locator('.seat-picker').nth(1).getByRole('radio').nth(1).check();
    await page.locator('.setup-start button').click();
    await expect(page.locator('.pass-code svg')).toBeVisible();
    await expectNoViolations(page);
  });

  test(`nor has a game, with its dialogs: ${size}, ${locale}, ${theme}`, async ({ device }) => {
    const page = await themed(device, size, locale, theme);
    await startFrom(page, BUSIEST);
    await cell(page, 'move 1 8').click();
    await expectNoViolations(page);
    await page.locator('.ask-coach').click();
    await expect(page.locator('.hint').first()).toBeVisible();
    await expectNoViolations(page);
    for (const tool of [/Save|存档/, /Load|读档/, /Players|玩家/, /Rules|规则/, /Restart|重新开始/]) {
      await page.locator('.bar button').last().click();
      if (tool.test('Save')) await expectNoViolations(page);
      await page.locator('.tool-grid').getByRole('button', { name: tool }).click();
      await expect(page.locator('.dialog-body > *').first()).toBeVisible();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
    }
    await startFrom(page, saveWith({ yellow: ['done', 'done', 'done', 'done'], turn: null }));
    await expect(page.locator('.standings')).toBeVisible();
    await expectNoViolations(page);
  });
}

test('with reduced motion nothing moves by itself', async ({ device }) => {
  const running = async (reducedMotion) => {
    const page = await device({ reducedMotion });
    await startFrom(page, BUSIEST);
    await expect(page.locator('.plane-halo')).toHaveCount(4);
    return page.evaluate(() => document.getAnimations().length);
  };
  expect(await running('no-preference')).toBeGreaterThan(0);
  expect(await running('reduce')).toBe(0);
});

test('on a short phone the answer to a tap, and the standings, are still in sight', async ({ device }) => {
  const page = await device({ viewport: { width: 375, height: 640 }, hasTouch: true });
  await startFrom(page, BUSIEST);
  await cell(page, 'move 1 8').tap();
  await expect(page.locator('.option').last()).toBeInViewport({ ratio: 0.9 });
  await startFrom(page, saveWith({ yellow: ['done', 'done', 'done', 'done'], turn: null }));
  await expect(page.getByRole('button', { name: 'Play again' })).toBeInViewport({ ratio: 0.9 });
});
