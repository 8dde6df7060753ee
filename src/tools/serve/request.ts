import { parseArgs } from 'node:util';
import { type Address, DEFAULT_ADDRESS } from './address';

const HIGHEST_PORT = 65_535;

export const USAGE = `Usage: thrice-nine [--port N] [--host NAME]

Serves the game until it is stopped with Ctrl+C.

  --port N      the port; ${DEFAULT_ADDRESS.port} by default, or 0 for any that is free
  --host NAME   where to listen; ${DEFAULT_ADDRESS.host} by default, or 0.0.0.0 for other devices too
  --help        shows this text

A browser keeps a separate save for each host and port.`;

const OPTIONS = {
  port: { type: 'string', default: String(DEFAULT_ADDRESS.port) },
  host: { type: 'string', default: DEFAULT_ADDRESS.host },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Throws, with the reason, at a flag or a value that makes no sense. */
export function readRequest(args: string[]): Address | 'help' {
  const { port, host, help } = parseArgs({ args, options: OPTIONS }).values;
  if (help) return 'help';
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT)
    throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${port}".`);
  // Node would take an empty name to mean every network.
  if (!/^[\w.:%-]+$/.test(host))
    throw new Error(`--host takes a host's name or an IP address, not "${host}".`);
  return { host, port: Number(port) };
}
