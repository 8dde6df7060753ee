export interface Typed {
  readonly type: string;
}

export type OfType<Union extends Typed, Type extends Union['type']> = Extract<
  Union,
  { type: Type }
>;

export type Unsubscribe = () => void;

export interface Events<Event extends Typed> {
  /** `at` is the game time when the event happened, which is long ago for one met in catching up. */
  readonly on: <Type extends Event['type']>(
    type: Type,
    listener: (event: OfType<Event, Type>, at: number) => void,
  ) => Unsubscribe;
  readonly onAny: (listener: (event: Event, at: number) => void) => Unsubscribe;
}

export interface Emitter<Event extends Typed> extends Events<Event> {
  readonly emit: (event: Event, at: number) => void;
}

const isOfType = <Union extends Typed, Type extends Union['type']>(
  value: Union,
  type: Type,
): value is OfType<Union, Type> => value.type === type;

export function createEmitter<Event extends Typed>(): Emitter<Event> {
  const listeners = new Set<(event: Event, at: number) => void>();
  const onAny: Events<Event>['onAny'] = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    onAny,
    on: (type, listener) =>
      onAny((event, at) => {
        if (isOfType(event, type)) listener(event, at);
      }),
    emit: (event, at) => listeners.forEach((listener) => listener(event, at)),
  };
}
