import { useTranslation } from 'react-i18next';
import { useFormat } from '@/ui';
import { useItemText } from '@/ui/items';
import { useRefusal } from '@/ui/services';
import type { PlayerAction } from '../rules/actions';
import type { WhyNot } from '../store';
import { useMine } from './context';

interface Action {
  readonly refusal: string | undefined;
  readonly onClick: () => void;
}

function useRefusalText(): (why: WhyNot) => string {
  const { t } = useTranslation('mine');
  const { notEnough } = useItemText();
  const format = useFormat();
  return (why) => {
    switch (why.code) {
      case 'notEnoughItems':
        return notEnough(why);
      case 'notEnoughCoins':
        return t('refusals.notEnoughCoins', {
          count: why.missing,
          amount: format.number(why.missing),
        });
      case 'levelTooLow':
        return t('refusals.levelTooLow', { level: why.level });
      case 'tooManyPlans':
        return t('refusals.tooManyPlans', { most: why.most });
      default:
        return t(`refusals.${why.code}`);
    }
  };
}

/** A button's props for an action: it takes the action, or says why the rules would refuse. */
export function useAction(action: PlayerAction, onDone?: () => void): Action {
  const mine = useMine();
  const why = useRefusal(mine, action);
  const describe = useRefusalText();
  return {
    refusal: why && describe(why),
    onClick: () => {
      if (mine.dispatch(action).ok) onDone?.();
    },
  };
}
