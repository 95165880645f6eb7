// A room as it starts by default: private.

import { expect } from '@playwright/test';
import { layover } from '../test/support/process.ts';
import { expectNoViolations } from './support/checks.ts';
import { PHONE, test } from './support/fixtures.ts';
import { button, link, status } from './support/playing.ts';

test.use({ privateRoom: true });

test('a stranger gets only the screen that asks for a code, and the host can put them out again', async ({
  page,
  room,
  device,
}) => {
  await page.goto(room.hostUrl);
  await button(page, 'Who is in').click();
  const code = await page.getByRole('dialog').locator('.flaps').getAttribute('aria-label');
  await button(page, 'Close').click();

  const phone = await device(PHONE);
  for (const address of ['/', '/robot', '/ranking']) {
    await phone.goto(room.guestUrl + address);
    await expect(phone.getByText('This room is private')).toBeVisible();
  }
  await expectNoViolations(phone);
  await phone.getByLabel('Your code').fill('AAAAAA');
  await button(phone, 'Join').click();
  await expect(phone.getByRole('alert')).toContainText('not right');
  await phone.getByLabel('Your code').fill(code.toLowerCase());
  await button(phone, 'Join').click();
  await expect(phone.locator('.ranking')).toBeVisible();
  await link(phone, 'Home').click();
  await button(phone, 'Play now').click();
  await expect(status(phone)).toBeVisible();

  await button(page, 'Who is in').click();
  await button(page, 'Put out Guest').click();
  await button(page, 'Put out').click();
  await expect(page.getByText('No guest has come in')).toBeVisible();
  await expect(page.getByRole('dialog').locator('.flaps')).not.toHaveAttribute('aria-label', code);
  await expectNoViolations(page);
  await expect(phone.getByText('This room is private')).toBeVisible();
});

test("a guest who scans the host's code or a table's notices nothing", async ({ page, room, device }) => {
  const code = layover(['code', '--data', room.dataFolder]).stdout.trim();
  await page.goto(`/join/${code}`);
  await button(page, 'Play with friends').click();
  const phone = await device(PHONE);
  await phone.goto(await page.locator('.pass-link').textContent());
  await phone.getByLabel('Your name').fill('Bo');
  await button(phone, 'Sit as Yellow').click();
  await expect(page.locator('.seats')).toContainText('Bo');
});
