import { type Context, scenario } from '../builders.ts';
import { rareWord } from '../fixtures/words.ts';
import { createCollection, deleteCollection } from '../model/collections.ts';
import { createDocument, deleteDocument, moveDocument, type NewDocument, updateDocument } from '../model/documents.ts';
import { search } from '../model/search.ts';
import { type Document, type Thing, World } from '../model/world.ts';

const filler = 'The harbour office opens at nine, and the ferry leaves on the hour.\n\n'.repeat(60);

export async function playSearch(t: Context): Promise<void> {
  const world = new World(t);
  const [word, early, late] = [rareWord(), rareWord(), rareWord()];
  const [near, far, other] = [
    await createCollection(world),
    await createCollection(world),
    await createCollection(world),
  ];
  const article = (collection: Thing, text: string, fields: NewDocument = {}): Promise<Document> =>
    createDocument(world, collection, { title: t.name(), text, publish: true, ...fields });
  const draft = await article(near, `A draft on the ${word}.`, { publish: false });
  // The weakest and the strongest are alone in their collections, so a filter that comes after the limit misses one.
  const weak = await article(far, `${filler}At the very end comes the ${word}.`);
  const edited = await article(near, `To tune the ${word}, turn the ${early} dial.`);
  const strong = await article(other, `The ${word} is a ${word}, as any ${word} is.`);

  await search(world, word, { phrase: `How do I tune the ${word}?` });
  for (const within of [far, [other]]) await search(world, word, { within, limit: 1 });
  await search(world, word, { within: [near, far], dateFilter: 'day' });
  await search(world, word, { limit: 2, dateFilter: 'year' });

  await updateDocument(world, edited, { text: `To tune the ${word}, turn the ${late} dial.` });
  await search(world, late);
  await search(world, early);
  await updateDocument(world, draft, { publish: true });
  await updateDocument(world, weak, { title: t.name() });
  await updateDocument(world, strong, { to: far });
  await moveDocument(world, edited, far);
  await search(world, word, { within: [far], dateFilter: 'week' });
  await search(world, word, { within: near, dateFilter: 'month' });

  await deleteDocument(world, edited);
  await deleteDocument(world, strong, { permanent: true });
  await deleteCollection(world, near);
  await search(world, word);
}

export const searchPlan = scenario({
  title: 'search, as documents change',
  effect: 'write',
  rules: [
    'brainfish.search.finds',
    'brainfish.search.collections',
    'brainfish.search.limit',
    'brainfish.search.date-filter',
    'brainfish.search.deleted',
    'brainfish.search.published-only',
  ],
  play: playSearch,
});
