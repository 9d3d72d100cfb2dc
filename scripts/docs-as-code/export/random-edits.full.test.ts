import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publish } from '../publish/publish.ts';
import { servers, setUp } from '../test/support.ts';
import { exportAccount } from './export.ts';

const title = fc.oneof(
  fc.constantFrom('Same', 'same', 'Same 2', 'index', ''),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);
const pieces = ['# H', '\n', '\n\n', '---', '<!--', '-->', '`', '    ', 'draft: true', '[x](same.md)', 'word'];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((chosen) => chosen.join(''));
const kind = fc.constantFrom('add', 'add', 'edit', 'link', 'move', 'toggle', 'delete');
const edit = fc.record({ kind, a: fc.nat(), b: fc.nat(), title, text });

test.each(['reference', 'children-promoted'] as const)(
  'after any edits, publish takes an export back unchanged: %s',
  { timeout: 300_000 },
  async (name) => {
    const server = await servers[name]();
    const property = fc.asyncProperty(
      fc.array(fc.array(edit, { minLength: 1, maxLength: 4 }), { minLength: 10, maxLength: 10 }),
      async (rounds) => {
        const { other: client, url, collectionId, root, documents, contents } = await setUp({}, server);
        await client.createDocument({ collectionId, title: 'Stays' });
        for (const edits of rounds) {
          for (const { kind, a, b, title, text } of edits) {
            const all = (await documents()).filter((each) => each.title !== 'Stays');
            const [one, parent] = [all[a % all.length], all[b % (all.length + 1)]];
            const [id, parentDocumentId] = [one?.id, parent?.id];
            if (kind === 'add' || !one)
              await client.createDocument({ collectionId, title, text, parentDocumentId, publish: a % 4 > 0 });
            else if (kind === 'edit') await client.updateDocument({ id, title, text });
            else if (kind === 'link') await client.updateDocument({ id, text: `[x](${parent?.url})` });
            else if (kind === 'toggle') await client.updateDocument({ id, publish: !one.publishedAt });
            else if (kind === 'delete') await client.deleteDocument({ id });
            // A move under the document's own descendant is refused.
            else
              await client
                .moveDocument({ id, collectionId, parentDocumentId, index: 0 })
                .catch(({ status }) => expect(status).toBe(422));
          }
          expect(await exportAccount(root, { client, url, collectionId })).toMatchObject({
            conflicts: [],
            warnings: [],
          });
          expect(Object.keys(contents())).toHaveLength((await documents()).length + 2);
          expect((await publish(join(root, 'docs'), { client, url, collectionId, prune: true })).plan).toEqual([]);
        }
      },
    );
    await fc.assert(property, { seed: 27, numRuns: 12, endOnFailure: true });
  },
);
