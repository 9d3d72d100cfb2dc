import type { ContractOperation } from '../../engine/checks/contract.ts';
import { at, type Values } from '../../engine/http/json.ts';
import { untyped } from '../../engine/suite/case.ts';
import type { Fuzzing, Lifecycle } from '../../engine/suite/fuzzing.ts';
import type { Context } from './builders.ts';
import { catalogFields, suiteCatalog } from './fixtures/catalogs.ts';
import { playSequence, sequences } from './plans/sequences.ts';

function confineUser(t: Context, { user, ...args }: Values): Values {
  // The vendor keeps a record of each user that a question names.
  if (user === undefined || !t.session.kind?.isReference) return args;
  // A user needs an id, an email or a phone, which the schema says only in words.
  const mayLackId =
    typeof user === 'object' && user !== null && !Array.isArray(user) && at(user, 'email') === undefined;
  return { ...args, user: mayLackId ? { ...user, email: 'user@example.com' } : user };
}

async function confine(t: Context, { operationId }: ContractOperation, args: Values): Promise<Values> {
  if (operationId === 'generateAnswer') return confineUser(t, args);
  const field = operationId === 'suggestNewDocument' ? 'title' : 'name';
  const isNamed =
    /^(create|update)(Collection|Catalog)$|^suggestNew/.test(operationId) && typeof args[field] === 'string';
  const named = isNamed ? { ...args, [field]: `${t.session.prefix}-${args[field]}` } : args;
  if (operationId !== 'createCatalog') return named;
  // With the slug taken, no generated request makes a catalog, which nothing could remove.
  await suiteCatalog(t);
  return { ...named, slug: catalogFields.slug };
}

/** `mark` is a field that shows the answer to be about what was sent. */
function byId(noun: string, mark: string): Lifecycle {
  return {
    read: `get${noun}`,
    remove: `delete${noun}`,
    key: (args, made) => (at(made, 'data', mark) === args[mark] ? { id: at(made, 'data', 'id') } : undefined),
    settles: true,
  };
}

export const fuzzing: Fuzzing = {
  uuidFields: /(collection|document)Id$/i,
  pinnedFields: ['collectionId', 'collection_id', 'new_article', 'slug'],
  // Only the reference server is known to refuse a taken slug.
  isSafe: ({ operationId }, { kind }) => operationId !== 'createCatalog' || (kind?.isReference ?? false),
  confine: untyped(confine),
  lifecycles: {
    createCollection: byId('Collection', 'name'),
    createDocument: { ...byId('Document', 'collectionId'), removeOptions: { permanent: true } },
  },
  callsItMalformed: ({ status }) => status === 422,
  sequences: { needs: [], steps: sequences, play: untyped(playSequence) },
};
