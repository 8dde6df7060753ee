import { type ComponentProps, type ReactNode, Suspense, useState } from 'react';
import { Counter } from '../readouts/Counter';
import { type Currency, Provenance as Lines, ProvenancePopup } from './Provenance';

/** Where a currency comes from and what it buys. Its words load without holding up the window. */
export function Provenance(props: ComponentProps<typeof Lines>): ReactNode {
  return (
    <Suspense>
      <Lines {...props} />
    </Suspense>
  );
}

/** For a counter with no window of its own: a press handler, and the popup that it opens. */
export function useProvenance(of: Currency): readonly [explain: () => void, popup: ReactNode] {
  const [isOpen, setIsOpen] = useState(false);
  const popup = isOpen && (
    <Suspense>
      <ProvenancePopup of={of} onClose={() => setIsOpen(false)} />
    </Suspense>
  );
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
