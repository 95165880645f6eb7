import { ok, type Result } from '../../basics/result.ts';
import { GAMES } from '../../games/registry.ts';
import { type Refusal, refuse } from '../../protocol/refusals.ts';
import { LOOKS, type ShopItem, SLOTS, type Wallet } from '../../protocol/rewards.ts';
import type { Dependencies } from '../dependencies.ts';
import { type Handlers, must, Refused, requireHeld } from '../requests.ts';
import type { Queries } from '../store/schema.ts';
import { addItem, appendEntry, hasEntry, itemsOf, ledgerOf, releaseKey, setLook } from '../store/wallets.ts';

function itemsFor(kind: ShopItem['kind'], prices: Readonly<Record<string, number>>): ShopItem[] {
  return Object.entries(prices).map(([item, price]) => ({ item, kind, price }));
}

const PROPS = GAMES.flatMap((game) => itemsFor('prop', game.props?.prices ?? {}));
const SHOP_ITEMS: readonly ShopItem[] = [...PROPS, ...SLOTS.flatMap((slot) => itemsFor(slot, LOOKS[slot]))];

/** Enough to buy any one prop. */
const WELCOME = Math.max(...PROPS.map(({ price }) => price));

export function shopHandlers({
  store,
  clock,
}: Pick<Dependencies, 'store' | 'clock'>): Handlers<'shop' | 'wallet' | 'ledger' | 'buy' | 'wear'> {
  return {
    shop: async () => SHOP_ITEMS,

    async wallet({ device }, { id }) {
      requireHeld(device, id);
      return store.write((db) => walletOf(db, id, clock.now()));
    },

    async ledger({ device }, { id, offset, limit }) {
      requireHeld(device, id);
      return ledgerOf(store.read, id, offset, limit);
    },

    async buy({ device }, { id, item, key }) {
      requireHeld(device, id);
      return must(await store.write((db) => buy(db, id, item, key, clock.now())));
    },

    async wear({ device }, { id, slot, item }) {
      requireHeld(device, id);
      const mayWear = item === null || (Object.hasOwn(LOOKS[slot], item) && item in (await itemsOf(store.read, id)));
      if (!mayWear) throw new Refused('not-yours');
      await store.write((db) => setLook(db, id, slot, item));
      return {};
    },
  };
}

/** The welcome grant is written when a wallet is first needed, so that people who only visit leave no rows. */
export async function walletOf(db: Queries, player: string, now: number): Promise<Wallet> {
  const [last] = await ledgerOf(db, player, 0, 1);
  if (!last) await appendEntry(db, player, 'welcome', { reason: 'welcome', subject: '', amount: WELCOME, at: now });
  return { coins: last?.balance ?? WELCOME, items: await itemsOf(db, player) };
}

export async function pay(db: Queries, player: string, table: string, amount: number, now: number): Promise<void> {
  await walletOf(db, player, now);
  await appendEntry(db, player, `game:${table}`, { reason: 'game', subject: table, amount, at: now });
}

/** As far as the coins have not been spent. */
export async function takeBackPay(db: Queries, player: string, table: string, paid: number, at: number): Promise<void> {
  const key = `repair:${table}`;
  const amount = -Math.min(paid, (await walletOf(db, player, at)).coins);
  for (const used of [`game:${table}`, key]) await releaseKey(db, player, used);
  await appendEntry(db, player, key, { reason: 'repair', subject: table, amount, at });
}

export async function buy(
  db: Queries,
  player: string,
  item: string,
  key: string,
  now: number,
): Promise<Result<Wallet, Refusal>> {
  const offer = SHOP_ITEMS.find((each) => each.item === item);
  if (!offer) return refuse('not-found');
  const wallet = await walletOf(db, player, now);
  const owned = offer.kind !== 'prop' && item in wallet.items;
  if (owned || (await hasEntry(db, player, `buy:${key}`))) return ok(wallet);
  if (wallet.coins < offer.price) return refuse('too-dear');
  await appendEntry(db, player, `buy:${key}`, { reason: 'purchase', subject: item, amount: -offer.price, at: now });
  await addItem(db, player, item);
  return ok(await walletOf(db, player, now));
}
