import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { addDocument } from '../../../server/apis/brainfish/documents/changes.ts';
import { workOn } from '../../../server/core/runtime.ts';
import { openRuntime } from '../../../server/node/open-runtime.ts';
import { seedOnce } from '../../../server/node/seed/load.ts';
import { demoId, scratchFolder } from './servers.ts';

const demoFolder = packagePath('server', 'node', 'seed', 'demo');
const demoWords = readdirSync(demoFolder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .sort()
  .flatMap((name) => readFileSync(join(demoFolder, name), 'utf8').match(/[A-Za-z]+/g) ?? []);

let state = 1;

/** Repeatable prose. Half its words are drawn from the demo articles, so a real question matches much of it. */
export function prose(length: number): string {
  let text = '';
  while (text.length < length) {
    state = (state * 48_271) % 2_147_483_647;
    const word =
      state % 2
        ? demoWords[(state >> 1) % demoWords.length]
        : `w${Math.floor(30_000 ** (state / 2 ** 31)).toString(36)}`;
    text += word + (state % 61 === 0 ? '.\n\n' : ' ');
  }
  return text;
}

/** The `--data` flag of a demo store with this many more published documents. */
export async function storeWithDocuments(count: number, length: number): Promise<string> {
  const path = scratchFolder();
  const runtime = await openRuntime({ kind: 'folder', path }, undefined);
  await runtime.store.write('setup', (db) => seedOnce(workOn(db, runtime)));
  for (let made = 0; made < count; made += 1000) {
    await runtime.store.write('setup', async (db) => {
      for (let index = 0; index < Math.min(1000, count - made); index++) {
        const input = { collectionId: demoId(501 + (index % 3)), title: prose(30), text: prose(length), publish: true };
        await addDocument(workOn(db, runtime), demoId(401), input);
      }
    });
  }
  await runtime.store.close();
  return `--data=${path}`;
}
