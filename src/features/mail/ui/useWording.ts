import { useTranslation } from 'react-i18next';
import type { Letter } from '../rules/state';

interface Wording {
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly sender: string;
}

export function useWording({ kind, figures, items }: Letter): Wording {
  const { t } = useTranslation('mail');
  const { season = 0, depth = 0, coins = 0, interestPercent = 0 } = figures;
  switch (kind) {
    case 'seasonEnded':
      return {
        subject: t('seasonEnded.subject', { season }),
        paragraphs: [
          t('seasonEnded.body', { depth }),
          ...(coins > 0 && items.gems ? [t('seasonEnded.coins', { count: coins })] : []),
          t('seasonEnded.farewell'),
        ],
        sender: t('seasonEnded.sender'),
      };
    case 'safeOpened':
      return {
        subject: t('safeOpened.subject'),
        paragraphs: [t('safeOpened.body', { interestPercent })],
        sender: t('safeOpened.sender'),
      };
    default:
      return {
        subject: t('unknown.subject'),
        paragraphs: [t('unknown.body')],
        sender: t('unknown.sender'),
      };
  }
}
