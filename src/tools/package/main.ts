import { build } from 'vite';
import { buildCommand } from './buildCommand';

await build({ logLevel: 'warn' });
await buildCommand('bin');
