import type { ReactNode } from 'react';
import { SEATS } from '../../../games/aeroplane/board.ts';
import type { PropName } from '../../../games/aeroplane/notation.ts';
import type { ShopItem } from '../../../protocol/rewards.ts';
import { LooksContext } from '../../stage/game-view.ts';
import { Board } from './board/board.tsx';
import { TokenIcon } from './board/token.tsx';
import { PROP_ICONS } from './props/icons.ts';

export default function ItemPreview({ kind, item }: Pick<ShopItem, 'kind' | 'item'>): ReactNode {
  const Icon = PROP_ICONS[item as PropName];
  return (
    <LooksContext value={{ board: item, liveries: SEATS.map(() => item) }}>
      {kind === 'prop' && Icon && <Icon />}
      {kind === 'board' && <Board state={null} />}
      {kind === 'livery' &&
        SEATS.map((seat) => <TokenIcon key={seat} seat={seat} number={seat % 3 ? undefined : seat + 1} />)}
    </LooksContext>
  );
}
