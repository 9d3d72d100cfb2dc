import { listAt, type Values } from '../../../engine/http/json.ts';
import { attempt, judge } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { anyTime, hour } from '../fixtures/sessions.ts';
import { agreesWithRead, filtersBy, filtersByField, pagesJoinUp, sortsBy } from '../model/relations.ts';
import { Allowance, Sample } from '../model/sample.ts';
import type { RuleId } from '../rules.ts';

const listRules = { defaults: 'brainfish.lists.defaults', paging: 'brainfish.lists.paging' } as const;
const agree = 'brainfish.lists.agree';
const day = 24 * hour;

const slugOf = ({ url }: Values): unknown => String(url).split('/').at(-1);
const isPublished = ({ publishedAt, template }: Values): boolean => Boolean(publishedAt) && !template;

/** A value that some rows have, and that others lack if any do. */
function valueIn({ whole }: Sample, field: string, among = whole.rows): unknown {
  return among.map((row) => row[field]).findLast((value) => value !== undefined && value !== null);
}

/** A search for the oldest published document. No hit may be older than its `dateFilter`. */
async function searchesByDate(sample: Sample): Promise<void> {
  const { t } = sample;
  const rule = 'brainfish.search.date-filter';
  for (const [dateFilter, days] of Object.entries({ day: 1, week: 7, month: 31, year: 366 })) {
    const step = `searchDocuments (dateFilter: ${dateFilter})`;
    await sample.steadily(rule, step, async ({ rows }) => {
      const ageOf = (time: unknown, now = Date.now()): number => (now - Date.parse(String(time))) / day;
      // The youngest document that is too old is the one that a window which is too wide lets in.
      const old = rows.find((row) => isPublished(row) && row.title && ageOf(row.updatedAt) > days + 1);
      if (!old) return;
      const results = await sample.get('searchDocuments', { query: old.title, dateFilter, limit: 25 });
      const now = Date.parse(String(Object(results).timestamp));
      const ages = listAt(results, 'data').map((hit) =>
        ageOf(rows.find(({ id }) => id === Object(hit).id)?.updatedAt, now),
      );
      judge(t, rule, step, !ages.some((age) => age > days + 1), {
        expected: `no hit older than a ${dateFilter}`,
        actual: `a hit of ${Math.floor(Math.max(...ages.filter(Number.isFinite)))} days`,
      });
    });
  }
}

async function documents(sample: Sample): Promise<void> {
  await pagesJoinUp(sample, listRules, { keys: ['updatedAt'], direction: 'DESC', defaultLimit: 25 });
  await sortsBy(sample, 'brainfish.documents.sort', { sort: 'title', direction: 'ASC' }, 'title', 'ASC');
  for (const sort of ['createdAt', 'publishedAt'])
    await sortsBy(sample, 'brainfish.documents.sort', { sort }, sort, 'DESC');
  const collectionId = valueIn(sample, 'collectionId');
  if (collectionId) await filtersByField(sample, 'brainfish.documents.list', { collectionId }, isPublished);
  const fields = 'id title urlId collectionId revision createdAt updatedAt publishedAt';
  await agreesWithRead(sample, agree, 'getDocument', 'id', ({ id }) => id, fields);
  await agreesWithRead(sample, 'brainfish.documents.slug', 'getDocument', 'slug', slugOf, fields);
  await searchesByDate(sample);
}

async function collections(sample: Sample): Promise<void> {
  await pagesJoinUp(sample, listRules, { keys: ['updatedAt'], direction: 'DESC', defaultLimit: 25 });
  for (const sortBy of ['name', 'index'])
    await sortsBy(sample, 'brainfish.collections.sort', { sortBy, direction: 'ASC' }, sortBy, 'ASC');
  await agreesWithRead(
    sample,
    agree,
    'getCollection',
    'id',
    ({ id }) => id,
    'id name description icon color permission sharing siteEnabled',
  );
}

async function catalogs(sample: Sample): Promise<void> {
  const rule = 'brainfish.catalogs.list';
  // The guide gives the catalogs no order.
  await pagesJoinUp(sample, listRules, { keys: ['createdAt', 'updatedAt'], defaultLimit: 25 });
  const [source = 'guru', status] = [valueIn(sample, 'source'), valueIn(sample, 'status')];
  const otherStatus = status === 'failed' ? 'completed' : 'failed';
  for (const query of [
    { source },
    { status: otherStatus },
    { source, status: otherStatus },
    { status: status ?? 'completed' },
  ])
    await filtersByField(sample, rule, query);
  await agreesWithRead(sample, agree, 'getCatalog', 'id', ({ id }) => id, 'id name source contentCount');
}

async function sessions(sample: Sample): Promise<void> {
  const rule = 'brainfish.sessions.search';
  await pagesJoinUp(sample, { defaults: rule, paging: rule }, { keys: ['lastQueryAt'], defaultLimit: 20 });
  // The vendor does not say which question of a longer conversation a filter or the order goes by.
  const isShort = ({ turnCount }: Values): boolean => turnCount === 1;
  const short = sample.whole.rows.filter(isShort);
  const filter = (query: Values, matches: (row: Values) => boolean | undefined): Promise<void> =>
    filtersBy(sample, rule, query, (row) => (isShort(row) ? matches(row) : undefined));
  for (const query of [{ isAnswered: false }, { feedback: 'negative' }, { source: valueIn(sample, 'source', short) }]) {
    const [[field = '', value] = []] = Object.entries(query);
    if (value !== undefined)
      await filter(query, (row) => (row[field] === undefined ? undefined : row[field] === value));
  }
  const middle = Date.parse(String(short[Math.floor(short.length / 2)]?.lastQueryAt)) + 60_000;
  const isBefore = ({ lastQueryAt }: Values): boolean | undefined => {
    const lead = middle - Date.parse(String(lastQueryAt));
    // A server may round a bound to its day.
    return Math.abs(lead) > day ? lead > 0 : undefined;
  };
  if (Number.isNaN(middle)) return;
  await filter({ toDate: new Date(middle).toISOString() }, isBefore);
  await filter({ fromDate: new Date(middle).toISOString() }, (row) =>
    isBefore(row) === undefined ? undefined : !isBefore(row),
  );
  for (const sortOrder of ['asc', 'desc'])
    await sortsBy(sample, rule, { sortOrder }, 'lastQueryAt', sortOrder, isShort);
}

async function threads(sample: Sample): Promise<void> {
  const { t } = sample;
  const rule = 'brainfish.analytics.threads';
  await pagesJoinUp(sample, { defaults: rule, paging: rule }, { keys: ['timestamp'], defaultLimit: 10 });
  // The range and the order go by a thread's creation, and its timestamp by its first message.
  const timeOf = ({ timestamp }: Values): number => Date.parse(String(timestamp));
  await sample.steadily(rule, 'getAnalyticsThreads: the order', async ({ rows }) => {
    const rising = rows.map(timeOf).filter((time, index, times) => time > (times[index - 1] ?? time) + hour);
    judge(t, rule, 'getAnalyticsThreads: the order', rising.length === 0, {
      expected: 'the newest first',
      actual: `${rising.length} that are later than the one before`,
    });
  });
  const times = sample.whole.rows.map(timeOf).filter(Number.isFinite);
  const middle = times[Math.floor(times.length / 2)];
  t.requires(middle !== undefined, 'the team has no thread with a time');
  const dateRange = { from: Number(middle) - 2 * hour, to: Number(middle) + 2 * hour };
  await filtersBy(sample, rule, { dateRange }, (row) => {
    const distance = Math.abs(timeOf(row) - Number(middle));
    return distance < hour ? true : distance > 3 * hour ? false : undefined;
  });
  const status = valueIn(sample, 'resolutionStatus');
  if (status)
    await filtersBy(sample, rule, { status: [status] }, ({ resolutionStatus }) =>
      resolutionStatus ? resolutionStatus === status : undefined,
    );
}

const lists: [operationId: string, base: Values, rules: RuleId[], relations: (sample: Sample) => Promise<void>][] = [
  ['listDocuments', {}, [listRules.defaults], documents],
  ['listCollections', {}, [listRules.defaults], collections],
  ['listCatalogs', {}, [listRules.defaults, 'brainfish.catalogs.list'], catalogs],
  ['searchSessions', {}, ['brainfish.sessions.search'], sessions],
  ['getAnalyticsThreads', { dateRange: anyTime }, ['brainfish.analytics.threads'], threads],
];

export async function relate(t: Context): Promise<void> {
  const allowance = new Allowance(t);
  for (const [operationId, base, rules, relations] of lists)
    await attempt(t, rules, operationId, async () => relations(await Sample.take(t, operationId, base, allowance)));
}

export const existingDataPlan = scenario({
  title: 'the data that is there',
  effect: 'read',
  rules: [
    listRules.defaults,
    listRules.paging,
    agree,
    'brainfish.documents.list',
    'brainfish.documents.sort',
    'brainfish.collections.sort',
    'brainfish.catalogs.list',
    'brainfish.sessions.search',
    'brainfish.analytics.threads',
    'brainfish.lists.ties',
  ],
  furtherRules: ['brainfish.search.date-filter', 'brainfish.documents.slug'],
  play: relate,
});
