import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Address } from './address';

export interface Served {
  readonly url: string;
  readonly close: () => Promise<void>;
}

const EVERY_NETWORK = ['0.0.0.0', '::'];

function urlOf({ host, port }: Address): string {
  const name = EVERY_NETWORK.includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, address: Address): string {
  const { host, port } = address;
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. If the game is running, open ${urlOf(address)}\nOtherwise free the port, or choose another with --port (it will have a save of its own).`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}

/** Serves a built site. Rejects with a message for the user. */
export async function serve(folder: string, address: Address): Promise<Served> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Error(`There is no built game in ${folder}. Install the package again.`);

  // `dev` looks at the disk on each request, so an upgrade under a running server is seen.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => files(request, response));
  await once(server.listen(address), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(whyNotListening(error, address));
  });

  return {
    url: urlOf({ ...address, port: (server.address() as AddressInfo).port }),
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
