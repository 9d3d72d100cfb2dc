import { at } from '../../../engine/http/json.ts';
import { attempt, check, judge, settled } from '../../../engine/model/judging.ts';
import type { ArgumentsOf } from '../builders.ts';
import type { RuleId } from '../rules.ts';
import { judgeOrder, readPage } from './pages.ts';
import { judgeUpdatedAt, readBack } from './reads.ts';
import { requireOwn, stepName, Thing, type World } from './world.ts';

const [createRule, updateRule] = ['brainfish.collections.create', 'brainfish.collections.update'] as const;

export type CollectionFields = Omit<ArgumentsOf<'updateCollection'>, 'id'>;

/** Its name must hold the run's prefix. If the create fails, the plan cannot go on. */
export async function createCollection(
  world: World,
  fields: Partial<ArgumentsOf<'createCollection'>> = {},
  rule: RuleId = createRule,
): Promise<Thing> {
  const { t, caller } = world;
  const sent = { name: t.name(), ...fields };
  const origin = world.begin(undefined, rule, stepName('createCollection', sent));
  const reply = await check(t, createRule, origin.step, () => t.accepted('createCollection', sent, caller));
  const made = at(reply?.json, 'data');
  t.requires(made !== undefined, 'its set-up failed: createCollection gave no collection');
  judge(t, createRule, 'createCollection: the status', reply?.status === 200, { expected: 200, actual: reply?.status });
  requireOwn(t, 'createCollection', String(at(made, 'name')).includes(t.session.prefix));
  const collection = new Thing('collection', String(at(made, 'id')));
  collection.facts.promise({ id: collection.id, ...sent }, origin);
  world.judgeView('the response', origin.rule, origin.step, collection, made);
  world.collections.push(collection);
  return collection;
}

export async function updateCollection(
  world: World,
  collection: Thing,
  fields: CollectionFields,
  rule: RuleId = updateRule,
): Promise<void> {
  const { t, caller } = world;
  const origin = world.begin(collection, rule, stepName('updateCollection', fields));
  await check(t, updateRule, origin.step, async () => {
    const body = await t.ok('updateCollection', { id: collection.id, ...fields }, caller);
    if (fields.name) judgeUpdatedAt(world, origin, collection, body);
    collection.facts.promise(fields, origin);
    world.judgeView('the response', origin.rule, origin.step, collection, body.data);
  });
  // A collection's place on the site may be passed on to its documents.
  if (fields.siteEnabled !== undefined) for (const { facts } of world.documents) facts.leaveOpen('siteEnabled');
  await readBack(world, collection);
}

export async function deleteCollection(world: World, collection: Thing): Promise<void> {
  const { t, caller } = world;
  const origin = world.begin(collection, 'brainfish.collections.cascade', 'deleteCollection');
  await check(t, origin.rule, origin.step, async () => {
    t.has('the answer', await t.ok('deleteCollection', { id: collection.id }, caller), { success: true });
    Object.assign(collection, { state: 'gone', endedBy: origin });
    for (const document of world.documents.filter(({ state }) => state !== 'open' && state !== 'gone')) {
      const home = document.facts.get('collectionId');
      if (home === collection.id) Object.assign(document, { state: 'gone', endedBy: origin });
      // A parent that goes may take its children from another collection with it.
      else if (home === undefined || document.parent?.facts.get('collectionId') === collection.id)
        document.state = 'open';
    }
  });
  await readBack(world, collection);
}

/** The list holds the team's other collections too, so only its order is judged for those. */
export async function listCollections(world: World, query: ArgumentsOf<'listCollections'>): Promise<void> {
  const { t } = world;
  const [rule, step] = ['brainfish.collections.sort', stepName('listCollections', query)] as const;
  await attempt(t, rule, step, () =>
    settled(t, async () => {
      const { rows, total } = await readPage(t, 'listCollections', { ...query, limit: 100 }, world.caller);
      judgeOrder(t, rule, step, rows, query.sortBy ?? 'updatedAt', query.direction ?? 'DESC');
      for (const collection of world.collections.filter(({ state }) => state !== 'open')) {
        const { id, state, endedBy } = collection;
        const row = rows.find((one) => one.id === id);
        const [name, actual] = [`${step}: a ${endedBy ? 'deleted' : 'new'} collection`, row ? 'a row' : 'no row'];
        const holds = state === 'live' ? row !== undefined || (total ?? 0) > rows.length : row === undefined;
        judge(t, endedBy?.rule ?? 'brainfish.collections.create', name, holds, {
          expected: row ? 'no row' : 'a row',
          actual,
        });
        if (row && state === 'live') world.judgeView('a list', 'brainfish.lists.agree', step, collection, row);
      }
    }),
  );
}
