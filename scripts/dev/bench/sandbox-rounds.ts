// Runs the rounds of one memory benchmark, in a process of its own, and prints its resident megabytes at each count.

import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import type { SandboxHelpers } from '../../../server/core/sandbox/helpers.ts';

const [host, ending, ...counts] = process.argv.slice(2);
const open: () => Promise<SandboxHelpers> =
  host === 'createSandbox'
    ? (await import('brainkit-sandbox')).createSandbox
    : (await import(pathToFileURL(packagePath('dist', 'lib', 'testing.js')).href)).startServer;

async function residentMegabytes(): Promise<number> {
  // Native memory is freed by finalisers, which run in a task after the collection.
  for (let pass = 0; pass < 3; pass++) await setImmediate(globalThis.gc?.());
  return process.memoryUsage.rss() / 2 ** 20;
}

let sandbox = await open();
let round = 0;
for (const count of counts) {
  for (; round < Number(count); round++) {
    await sandbox.brainfish.createCollection({ name: `Round ${round}` });
    await sandbox.brainfish.searchDocuments({ query: 'I forgot my password' });
    if (ending === 'reset') await sandbox.reset();
    else {
      await sandbox.close();
      sandbox = await open();
    }
  }
  console.log(await residentMegabytes());
}
await sandbox.close();
