// The browser's Back closes a dialog and stays on the screen. For that, opening a dialog adds a second history entry
// with the screen's address. If the dialog is closed in another way, that entry stays: `history.back()` takes effect
// later, and would race with a dialog that navigates as it closes. The next dialog reuses it, and Back skips it.

/** The `history.state` of a screen's two entries. They have the same `pair`. */
interface EntryState {
  readonly pair: number;
  readonly role: 'screen' | 'dialog';
}

interface Entry {
  readonly state: EntryState | null;
  readonly url: string;
}

/** What closes each open dialog, the topmost last. */
const closers: (() => void)[] = [];
let current: Entry = { state: history.state, url: location.href };

/** Call after changing the history, because a `popstate` event does not say which entry was left. */
export function rememberEntry(): void {
  current = { state: history.state, url: location.href };
}

function addDialogEntry(): void {
  if (current.state?.role === 'dialog') return;
  const pair = Math.random();
  history.replaceState({ pair, role: 'screen' } satisfies EntryState, '');
  // Otherwise Back would also scroll the page to where it was when the entry was added.
  history.scrollRestoration = 'manual';
  history.pushState({ pair, role: 'dialog' } satisfies EntryState, '');
  history.scrollRestoration = 'auto';
  rememberEntry();
}

/** Makes Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addDialogEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Call on `popstate`. Returns true if the screen stays the same. */
export function handleBack(): boolean {
  const left = current;
  rememberEntry();
  const staysOnScreen = left.state?.role === 'dialog' && left.state.pair === current.state?.pair;
  if (!staysOnScreen) {
    for (const close of [...closers]) close();
    return false;
  }
  // The screen may have replaced its address since the dialog's entry was added.
  history.replaceState(history.state, '', left.url);
  rememberEntry();
  const closeTopmost = closers[closers.length - 1];
  if (closers.length > 1) addDialogEntry();
  if (closeTopmost) closeTopmost();
  else history.back();
  return true;
}
