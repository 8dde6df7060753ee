import { messageOf } from './messageOf';

interface Command<Request> {
  readonly usage: string;
  /** Throws for arguments that it can't take. */
  readonly readRequest: () => Request | 'help';
  readonly run: (request: Request) => Promise<void> | void;
}

/** Wrong arguments exit with 2 and the usage, and work that fails exits with 1. */
export async function runCommand<Request>({
  usage,
  readRequest,
  run,
}: Command<Request>): Promise<void> {
  let request: Request | 'help' | undefined;
  try {
    request = readRequest();
    if (request === 'help') console.log(usage);
    else await run(request);
  } catch (error) {
    const isMisused = request === undefined;
    console.error(isMisused ? `${messageOf(error)}\n\n${usage}` : messageOf(error));
    process.exitCode = isMisused ? 2 : 1;
  }
}
