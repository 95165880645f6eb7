import { t } from 'i18next';
import { Download, Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { inSentence } from '../../../basics/text.ts';
import { standingsOf } from '../../../protocol/party/standings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { drawResults } from './results-picture.ts';
import type { PartySession } from './use-party.ts';

/** The picture is shown as well as offered, because a browser inside another app can save only what it shows. */
export function PictureButton({ session: { view, party } }: { session: PartySession }): ReactNode {
  const [picture, setPicture] = useState<string | null>(null);
  const inWords = standingsOf(party).map(({ place, person }) => `${place} ${inSentence(person.name)}`);
  return (
    <>
      <button type="button" className="button primary" onClick={() => setPicture(drawResults(view, party).toDataURL())}>
        <Image />
        {t('party.picture')}
      </button>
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
