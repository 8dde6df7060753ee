import { type ComponentProps, type ReactNode, useState } from 'react';
import { deferred } from '../lazy';
import { Counter } from '../readouts/Counter';
import type { Currency } from './Provenance';

/** Where a currency comes from and what it buys. */
export const Provenance = deferred(async () => (await import('./Provenance')).Provenance);

const ProvenancePopup = deferred(async () => (await import('./Provenance')).ProvenancePopup);

/** For a counter with no window of its own: a press handler, and the popup that it opens. */
export function useProvenance(of: Currency): readonly [explain: () => void, popup: ReactNode] {
  const [isOpen, setIsOpen] = useState(false);
  const popup = isOpen && <ProvenancePopup of={of} onClose={() => setIsOpen(false)} />;
  return [() => setIsOpen(true), popup];
}

type CurrencyCounterProps = Omit<ComponentProps<typeof Counter>, 'onClick'> & {
  readonly of: Currency;
};

export function CurrencyCounter({ of, ...counter }: CurrencyCounterProps): ReactNode {
  const [explain, popup] = useProvenance(of);
  return (
    <>
      <Counter {...counter} onClick={explain} />
      {popup}
    </>
  );
}
