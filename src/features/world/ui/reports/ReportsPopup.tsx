import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, EmptyNote, Glyph, List, ListRow, Note, Picture, Popup, useGameDate } from '@/ui';
import { targetPicture } from '../../art/targetPicture';
import { MOST_REPORTS } from '../../content/map';
import type { Report } from '../../rules/state';
import { useWorldState } from '../context';
import { useWording } from '../useWording';
import { ReportPopup } from './ReportPopup';
import { placeOf } from './sides';

export function ReportsPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('world');
  const dateOf = useGameDate();
  const { name, outcome: wordsFor } = useWording();
  const reports = useWorldState((state) => state.reports);
  const [opened, setOpened] = useState<Report>();

  const rows = reports.toReversed().map((report) => {
    const place = placeOf(report);
    const outcome = wordsFor(report.outcome, place);
    return (
      <ListRow
        key={report.id}
        picture={<Picture drawing={targetPicture(place)} size={44} />}
        title={outcome}
        note={`${name(place)}, ${dateOf(report.at)}`}
        action={
          <Button
            size="small"
            aria-label={`${outcome}: ${name(place)}`}
            icon={<Glyph name="arrow" />}
            onClick={() => setOpened(report)}
          />
        }
      />
    );
  });

  return (
    <Popup title={t('reports.title')} onClose={onClose}>
      {rows.length === 0 ? <EmptyNote>{t('reports.empty')}</EmptyNote> : <List>{rows}</List>}
      {rows.length >= MOST_REPORTS && <Note>{t('reports.limit', { most: MOST_REPORTS })}</Note>}
      {opened && <ReportPopup report={opened} onClose={() => setOpened(undefined)} />}
    </Popup>
  );
}
