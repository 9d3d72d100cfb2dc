import type { Finder } from './errors.ts';
import { invalid, owned } from './errors.ts';
import { boolean, matching, nullable, oneOf, optional, orElse, parse, parseQuery, text } from './input.ts';
import { direction, pageReply, paging, slice, sorted } from './listing.ts';
import type { Call, Collection, Json, Reply } from './model.ts';
import { addCollection } from './records.ts';
import { collectionView } from './views.ts';

const permission = oneOf('read', 'read_write');
const color = matching('a hex colour such as #1A2B3C', /^#[0-9a-f]{6}$/i);
const settings = {
  description: optional(text()),
  icon: optional(text()),
  sharing: optional(boolean),
  siteEnabled: optional(boolean),
};

export function collectionWith(id: string): Finder<Collection> {
  return (team) => team.collections.find((collection) => collection.id === id);
}

function given(fields: Json): Json {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function listCollections(call: Call): Reply {
  const input = parseQuery(call.query, {
    ...paging(25),
    direction,
    sortBy: orElse(oneOf('updatedAt', 'index', 'name'), 'updatedAt'),
  });
  const order = (rows: Collection[]): Collection[] => sorted(call, rows, (row) => row[input.sortBy], input.direction);
  const all = call.team.collections;
  const rows = call.on('collections-sorted-after-paging') ? order(slice(all, input)) : slice(order(all), input);
  return pageReply(
    rows.map((row) => collectionView(call.team, row)),
    input,
    all.length,
  );
}

export function createCollection(call: Call): Reply {
  const input = parse(call.body, {
    ...settings,
    name: text(1),
    color: optional(color),
    permission: optional(permission),
  });
  const collection = Object.assign(addCollection(call.team, input.name, call.now()), given(input));
  return { json: { data: collectionView(call.team, collection) } };
}

export function getCollection(call: Call): Reply {
  return { json: { data: collectionView(call.team, owned(call, 'collection', collectionWith(call.id))) } };
}

export function updateCollection(call: Call): Reply {
  const collection = owned(call, 'collection', collectionWith(call.id));
  const input = parse(call.body, {
    ...settings,
    name: optional(text(1)),
    color: optional(call.on('color-unchecked-on-update') ? text() : color),
    permission: optional(nullable(permission)),
  });
  if (call.on('collection-false-ignored')) {
    input.sharing ||= undefined;
    input.siteEnabled ||= undefined;
  }
  Object.assign(collection, given(input), { updatedAt: call.now() });
  return { json: { data: collectionView(call.team, collection) } };
}

export function deleteCollection(call: Call): Reply {
  const { team } = call;
  const collection = owned(call, 'collection', collectionWith(call.id));
  if (team.collections.length === 1) throw invalid('id', 'names the only collection of the team', 'last_collection');
  team.collections = team.collections.filter((each) => each !== collection);
  team.documents = team.documents.filter(
    (doc) =>
      doc.collectionId !== collection.id || (call.on('collection-delete-keeps-drafts') && doc.publishedAt === null),
  );
  return { json: { success: true } };
}
