import type { Values } from '../../../engine/http/json.ts';
import { attempt, judge, settled } from '../../../engine/model/judging.ts';
import type { ArgumentsOf } from '../builders.ts';
import type { RuleId } from '../rules.ts';
import { judgeOrder, judgeStretch, judgeTotal, type Page, readPage } from './pages.ts';
import { type Document, stepName, type Thing, type World } from './world.ts';

export interface ListQuery extends Pick<ArgumentsOf<'listDocuments'>, 'sort' | 'direction' | 'template'> {
  parent?: Document | undefined;
}

const wholeLimit = 100;

const filterRules: Record<string, RuleId> = {
  collectionId: 'brainfish.documents.list',
  parentDocumentId: 'brainfish.documents.parent',
  template: 'brainfish.documents.template',
};

function filtersOf(collection: Thing, { parent, template }: ListQuery): Values {
  return {
    collectionId: collection.id,
    ...(parent && { parentDocumentId: parent.id }),
    ...(template !== undefined && { template }),
  };
}

/** Whether the list must hold the document, and the rule that says so. Undefined where the texts leave it open. */
function demandOn(world: World, { state, endedBy, facts }: Document, filters: Values): [boolean, RuleId] | undefined {
  if (state === 'open') return undefined;
  if (endedBy) return [false, endedBy.rule];
  const fields = Object.keys(filters);
  const unmet = fields.find((field) => facts.get(field) !== undefined && facts.get(field) !== filters[field]);
  if (unmet) return [false, filterRules[unmet] ?? 'brainfish.documents.list'];
  const isOptional =
    (facts.get('isPublished') !== true && !world.listsDrafts) || (facts.get('template') && !filters.template);
  if (isOptional || fields.some((field) => facts.get(field) === undefined)) return undefined;
  return [true, filterRules[fields.at(-1) ?? ''] ?? 'brainfish.documents.list'];
}

function judgeRows(world: World, step: string, { rows }: Page, filters: Values): void {
  const { t, documents } = world;
  const rule = 'brainfish.documents.list';
  for (const document of documents) {
    const own = rows.filter(({ id }) => id === document.id);
    const [isDemanded, by] = demandOn(world, document, filters) ?? [];
    if (by === undefined) continue;
    const name = `${step}, after ${world.lastStep}: ${document.endedBy ? 'a deleted document' : 'its documents'}`;
    const expected = `${isDemanded ? 'one row' : 'no row'} for ${document.id}`;
    const cause = document.endedBy?.step ?? `${by} ${isDemanded}`;
    judge(t, by, name, own.length === Number(isDemanded), { expected, actual: `${own.length}`, cause });
    if (isDemanded && own[0]) world.judgeView('a list', 'brainfish.lists.agree', step, document, own[0]);
  }
  const strangers = rows.filter((row) => !documents.some(({ id }) => id === row.id)).map(({ id }) => id);
  const mismatch = {
    expected: 'only the documents that the run put there',
    actual: strangers,
    cause: 'other documents',
  };
  judge(
    t,
    world.strangerRule ?? rule,
    `${step}, after ${world.lastStep}: other documents`,
    strangers.length === 0,
    mismatch,
  );
  judge(
    t,
    rule,
    'listDocuments: text',
    rows.every((row) => !('text' in row)),
    { expected: 'no text', actual: 'a row has it' },
  );
}

/** Lists a whole collection of the run's, or the part of it that the query names. */
export async function listDocuments(world: World, collection: Thing, query: ListQuery = {}): Promise<Page | undefined> {
  const { t, caller } = world;
  const { sort, direction } = query;
  const filters = filtersOf(collection, query);
  const step = stepName('listDocuments', { ...filters, sort, direction });
  const page = await attempt(t, 'brainfish.documents.list', step, () =>
    settled(t, async () => {
      const whole = await readPage(t, 'listDocuments', { ...filters, sort, direction, limit: wholeLimit }, caller);
      judgeRows(world, step, whole, filters);
      judgeTotal(t, 'brainfish.lists.paging', step, whole, wholeLimit);
      judgeOrder(t, 'brainfish.documents.sort', step, whole.rows, sort ?? 'updatedAt', direction ?? 'DESC');
      return whole;
    }),
  );
  world.listsDrafts ||= page?.rows.some(({ publishedAt, template }) => publishedAt === null && !template) ?? false;
  return page;
}

/** Lists a collection, and then stretches of the same list. */
export async function pageDocuments(
  world: World,
  collection: Thing,
  query: ListQuery,
  stretches: { offset: number; limit: number }[],
): Promise<void> {
  const { t, caller } = world;
  const { sort, direction } = query;
  const whole = await listDocuments(world, collection, query);
  for (const stretch of whole ? stretches : []) {
    const sent = { ...filtersOf(collection, query), sort, direction, ...stretch };
    const [rule, step] = ['brainfish.lists.paging', stepName('listDocuments', sent)] as const;
    await attempt(t, rule, step, () =>
      settled(t, async () => {
        const page = await readPage(t, 'listDocuments', sent, caller);
        if (whole) judgeStretch(t, rule, step, page, whole, { ...stretch, keys: [sort ?? 'updatedAt'] });
      }),
    );
  }
}
