#!/usr/bin/env node
// The package's command. It is bundled into bin/, which lies beside dist/.
import { join } from 'node:path';
import { runCommand } from './command';

const site = join(import.meta.dirname, '..', 'dist');
const { exitCode, text } = await runCommand(site, process.argv.slice(2));
(exitCode === 0 ? console.log : console.error)(text);
process.exitCode = exitCode;
