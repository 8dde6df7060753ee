import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refuse, type Result, succeed } from '@/core/result';
import { Button, EmptyNote } from '@/ui';

interface FetchedProps<Value> {
  readonly fetch: () => Promise<Value>;
  /** What to say if the portal doesn't answer. */
  readonly failure: string;
  readonly children: (value: Value) => ReactNode;
}

/** Something that the portal has to be asked for: the wait, the answer, or a way to ask again. */
export function Fetched<Value>({ fetch, failure, children }: FetchedProps<Value>): ReactNode {
  const { t } = useTranslation(['mine', 'ui']);
  const [answer, setAnswer] = useState<Result<{ code: 'failed' }, Value>>();
  const isAsking = answer === undefined;

  useEffect(() => {
    if (!isAsking) return;
    fetch().then(
      (value) => setAnswer(succeed(value)),
      () => setAnswer(refuse({ code: 'failed' })),
    );
  }, [fetch, isAsking]);

  if (!answer) return <EmptyNote>{t('ui:loading')}</EmptyNote>;
  if (answer.ok) return children(answer.value);
  const retry = (
    <Button size="small" onClick={() => setAnswer(undefined)}>
      {t('portal.retry')}
    </Button>
  );
  return <EmptyNote action={retry}>{failure}</EmptyNote>;
}
