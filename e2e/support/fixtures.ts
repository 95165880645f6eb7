import { test as base, expect } from '@playwright/test';
import { freePort, scratchFolder, serveProcess } from '../../test/support/process.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const SIZES = {
  phone: PHONE,
  'phone on its side': { viewport: { width: 844, height: 390 }, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

/** Gathers uncaught errors, and anything that the content security policy had to block. */
function watchForErrors(context, errors) {
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
}

async function withRoom(use) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const words = ['--host', '127.0.0.1', '--port', `${port}`, '--data', folder.path, '--allow-host', 'layover.test'];
  let server = await serveProcess(words);
  await use({
    guestUrl: `http://layover.test:${port}`,
    hostUrl: `http://localhost:${port}`,
    kill: () => server.stop('SIGKILL'),
    async start(...flags) {
      server = await serveProcess([...words, ...flags]);
    },
  });
  await server.stop();
  folder.remove();
}

export const test = base.extend({
  /** Tests share a real server, each as a new device. One that kills it, or reads what everyone sees, needs its own. */
  ownRoom: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  sharedRoom: [({}, use) => withRoom(use), { scope: 'worker' }],
  room: ({ ownRoom, sharedRoom }, use) => (ownRoom ? withRoom(use) : use(sharedRoom)),
  baseURL: ({ room }, use) => use(room.guestUrl),
  context: async ({ context }, use) => {
    const errors = [];
    watchForErrors(context, errors);
    await use(context);
    expect(errors).toEqual([]);
  },
  /** Opens a page on another device, with cookies of its own. */
  device: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      watchForErrors(contexts.at(-1), errors);
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
