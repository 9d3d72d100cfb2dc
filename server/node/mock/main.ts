// The program of the mock's process: Prism's own command line, behind a guard.

import { createRequire } from 'node:module';
import { guardPrism } from './guard.ts';
import { plugAndPlayExitCode } from './prism.ts';

guardPrism();
// The parent holds the other end, so the mock ends with it however it ends.
process.stdin.on('close', () => process.exit()).resume();

try {
  createRequire(import.meta.url)('@stoplight/prism-cli');
} catch (error) {
  if (!process.versions.pnp) throw error;
  process.exit(plugAndPlayExitCode);
}
