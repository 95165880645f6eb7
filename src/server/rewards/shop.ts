// Each function here is one transaction's work.
import { ok, type Result } from '../../basics/result.ts';
import { GAMES } from '../../games/registry.ts';
import { type Refusal, refuse } from '../../protocol/refusals.ts';
import { LOOKS, SLOTS, type Slot, type Wallet, type Ware } from '../../protocol/rewards.ts';
import type { Queries } from '../store/schema.ts';
import { addItem, appendEntry, hasEntry, itemsOf, ledgerOf, setLook } from '../store/wallets.ts';

function waresOf(kind: Ware['kind'], prices: Readonly<Record<string, number>>): Ware[] {
  return Object.entries(prices).map(([item, price]) => ({ item, kind, price }));
}

const PROPS = GAMES.flatMap((game) => waresOf('prop', game.propPrices));
export const WARES: readonly Ware[] = [...PROPS, ...SLOTS.flatMap((slot) => waresOf(slot, LOOKS[slot]))];

/** Buys any one prop. */
const WELCOME = Math.max(...PROPS.map(({ price }) => price));

/** A ledger opens with the welcome grant when it is first needed, so that passers-by leave no rows. */
export async function walletOf(db: Queries, player: string, now: number): Promise<Wallet> {
  const [last] = await ledgerOf(db, player, 0, 1);
  if (!last) await appendEntry(db, player, 'welcome', { reason: 'welcome', subject: '', amount: WELCOME, at: now });
  return { coins: last?.balance ?? WELCOME, items: await itemsOf(db, player) };
}

export async function pay(db: Queries, player: string, table: string, amount: number, now: number): Promise<void> {
  await walletOf(db, player, now);
  await appendEntry(db, player, `game:${table}`, { reason: 'game', subject: table, amount, at: now });
}

export async function buy(
  db: Queries,
  player: string,
  item: string,
  key: string,
  now: number,
): Promise<Result<Wallet, Refusal>> {
  const ware = WARES.find((each) => each.item === item);
  if (!ware) return refuse('not-found');
  const wallet = await walletOf(db, player, now);
  const owned = ware.kind !== 'prop' && item in wallet.items;
  if (owned || (await hasEntry(db, player, `buy:${key}`))) return ok(wallet);
  if (wallet.coins < ware.price) return refuse('too-dear');
  await appendEntry(db, player, `buy:${key}`, { reason: 'purchase', subject: item, amount: -ware.price, at: now });
  await addItem(db, player, item);
  return ok(await walletOf(db, player, now));
}

export async function wear(
  db: Queries,
  player: string,
  slot: Slot,
  item: string | null,
): Promise<Result<object, Refusal>> {
  if (item !== null && !(Object.hasOwn(LOOKS[slot], item) && item in (await itemsOf(db, player))))
    return refuse('not-yours');
  await setLook(db, player, slot, item);
  return ok({});
}
