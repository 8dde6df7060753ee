// The part of a service worker's API in use. TypeScript's own types for it clash with the DOM's.

interface Client {
  readonly url: string;
  postMessage(message: unknown): void;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  readonly install: ExtendableEvent;
  readonly activate: ExtendableEvent;
  readonly fetch: { readonly request: Request; respondWith(answer: Promise<Response>): void };
  readonly message: ExtendableEvent & { readonly data: unknown; readonly source: Client };
}

export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: ClientQueryOptions): Promise<readonly Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}
