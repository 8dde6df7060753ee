import { messageOf } from '../messageOf';
import { readRequest, USAGE } from './request';
import { type Served, serve } from './server';

interface Outcome {
  /** 0: done or serving; 1: it could not serve; 2: the command was wrong. */
  readonly exitCode: 0 | 1 | 2;
  readonly text: string;
  readonly served?: Served;
}

export async function runCommand(folder: string, args: string[]): Promise<Outcome> {
  let request: ReturnType<typeof readRequest>;
  try {
    request = readRequest(args);
  } catch (error) {
    return { exitCode: 2, text: `${messageOf(error)}\n\n${USAGE}` };
  }
  if (request === 'help') return { exitCode: 0, text: USAGE };

  try {
    const served = await serve(folder, request);
    return { exitCode: 0, text: `Thrice-Nine is at ${served.url} (Ctrl+C stops it)`, served };
  } catch (error) {
    return { exitCode: 1, text: messageOf(error) };
  }
}
