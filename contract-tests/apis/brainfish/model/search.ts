import { at, listAt, type Values } from '../../../engine/http/json.ts';
import { attempt, judge, settled } from '../../../engine/model/judging.ts';
import type { ArgumentsOf } from '../builders.ts';
import { rareWord } from '../fixtures/words.ts';
import type { RuleId } from '../rules.ts';
import { isSameValue } from './equality.ts';
import { type Catalog, type CatalogFile, type Document, stepName, type Thing, type World } from './world.ts';

export interface Search extends Pick<ArgumentsOf<'searchDocuments'>, 'limit' | 'dateFilter' | 'cmsOnly'> {
  /** For `collectionId`. A list of them is for `collectionIds`. */
  within?: Thing | Thing[] | undefined;
  /** The query that holds the word, if it is more than the word. */
  phrase?: string | undefined;
}

/** A document or a catalog's file, as a search should treat it. */
interface Source {
  noun: 'document' | 'file';
  isShownBy(hit: Values): boolean;
  /** What a hit must agree with. */
  fields: Values;
  text: string;
  urlId?: string;
  /** The rules that a hit breaks, and what it is then a hit for. */
  forbidden?: [RuleId[], string] | undefined;
  /** The rule that says that it is found by its words. Absent where the texts leave that open. */
  foundBy?: RuleId | undefined;
}

const defaultLimit = 10;

function ofDocument({ id, urlId, state, endedBy, facts }: Document, { within, cmsOnly, dateFilter }: Search): Source {
  const [title, collectionId] = [facts.get('title'), facts.get('collectionId')];
  const source: Source = {
    noun: 'document',
    isShownBy: (hit) => hit.id === id || (Boolean(title) && hit.title === title),
    fields: { title, collectionId, ...(state === 'live' && { id }) },
    text: `${title} ${facts.get('text')}`,
    urlId,
  };
  if (state === 'open' || (within && collectionId === undefined)) return { ...source, fields: {} };
  if (endedBy) return { ...source, forbidden: [['brainfish.search.deleted'], 'a deleted document'] };
  if (within && ![within].flat().some((collection) => collection.id === collectionId))
    return { ...source, forbidden: [['brainfish.search.collections'], 'a document of another collection'] };
  if (facts.get('isPublished') !== true || facts.get('template'))
    return { ...source, forbidden: [['brainfish.search.published-only'], 'a draft or a template'] };
  // The guide does not say whether a document counts as coming from a CMS.
  if (cmsOnly) return source;
  if (dateFilter) return { ...source, foundBy: 'brainfish.search.date-filter' };
  return { ...source, foundBy: within ? 'brainfish.search.collections' : 'brainfish.search.finds' };
}

function ofFiles({ files = [], formerFiles, facts }: Catalog, { within, cmsOnly, dateFilter }: Search): Source[] {
  const plain = ({ title, content }: CatalogFile): Source => ({
    noun: 'file',
    isShownBy: (hit) => hit.title === title,
    fields: {},
    text: `${title} ${content}`,
  });
  const current = files.map((file): Source => {
    if (within) return { ...plain(file), forbidden: [['brainfish.search.collections'], "a catalog's file"] };
    if (cmsOnly && facts.get('source') !== 'cms')
      return { ...plain(file), forbidden: [['brainfish.search.cms-only'], "an external catalog's file"] };
    return { ...plain(file), foundBy: cmsOnly || dateFilter ? undefined : 'brainfish.catalogs.searchable' };
  });
  const [titles, urls] = [new Set(files.map(({ title }) => title)), new Set(files.map(({ url }) => url))];
  const former = formerFiles
    .filter(({ title }) => !titles.has(title))
    .map(
      (file): Source => ({
        ...plain(file),
        forbidden: urls.has(file.url)
          ? [['brainfish.catalogs.sync-replaces'], "a file's former title"]
          : [['brainfish.search.deleted', 'brainfish.catalogs.sync-replaces'], 'a removed file'],
      }),
    );
  return [...current, ...former];
}

/** A semantic search may give its nearest hits for any word. If this one does not, a hit means that the word is there. */
function givesNearestHits({ t }: World): Promise<boolean> {
  return t.shared('nearest hits', async () => (await t.ok('searchDocuments', { query: rareWord() })).data.length > 0);
}

async function judgeHit(world: World, step: string, word: string, hit: Values, source: Source): Promise<void> {
  const { t } = world;
  const { noun, forbidden, fields, text } = source;
  const rule = noun === 'file' ? 'brainfish.catalogs.sync-replaces' : 'brainfish.search.finds';
  if (forbidden) {
    judge(t, forbidden[0], `${step}: ${forbidden[1]}`, false, {
      expected: 'no hit for it',
      actual: hit,
      cause: `a hit for ${forbidden[1]}`,
    });
    return;
  }
  for (const [field, expected] of Object.entries(fields)) {
    const holds = expected === undefined || hit[field] === undefined || isSameValue(field, expected, hit[field]);
    judge(t, rule, `${step}: the hit's ${field}`, holds, { expected, actual: hit[field], cause: `a hit's ${field}` });
  }
  if (source.urlId && hit.url !== undefined)
    judge(t, rule, "searchDocuments: a hit's url", String(hit.url).endsWith(source.urlId), {
      expected: `an address that ends in ${source.urlId}`,
      actual: hit.url,
    });
  const isInChunk = String(hit.chunk).includes(word);
  if (text.includes(word)) {
    const mismatch = { expected: `a passage with ${word}`, actual: hit.chunk, cause: "a hit's chunk" };
    judge(t, rule, `${step}: the hit's chunk`, hit.chunk === undefined || isInChunk, mismatch);
  } else if (source.foundBy) {
    const reply = t.lastReply;
    const holds = !isInChunk && (await givesNearestHits(world));
    t.lastReply = reply;
    judge(t, rule, `${step}: former words`, holds, {
      expected: `no hit for ${word}, which the ${noun} no longer has`,
      actual: hit,
      cause: 'former words',
    });
  }
}

function judgeResults(world: World, step: string, json: unknown, sent: Values, least: number): void {
  const { t } = world;
  const [hits, limit] = [listAt(json, 'data'), Number(sent.limit ?? defaultLimit)];
  const [echo, total] = [
    at(json, 'pagination', 'limit') ?? limit,
    Number(at(json, 'pagination', 'total') ?? hits.length),
  ];
  const holds = hits.length <= limit && hits.length >= Math.min(least, limit) && echo === limit && total >= hits.length;
  const actual = `${hits.length} hits, with ${JSON.stringify(at(json, 'pagination'))}`;
  if (least > limit || hits.length >= least)
    judge(t, 'brainfish.search.limit', `${step}: the number of hits`, holds, {
      expected: `${least >= limit ? '' : 'at most '}${limit} hits`,
      actual,
      cause: 'the number of hits',
    });
  const scores = hits.map((hit) => at(hit, 'score')).filter((score) => typeof score === 'number');
  const isRanked = scores.every((score, index) => score <= (scores[index - 1] ?? score));
  judge(t, 'brainfish.search.limit', `${step}: the order`, isRanked, {
    expected: 'the best first',
    actual: scores,
    cause: 'the order of hits',
  });
  const misscaled = hits.filter((hit) => Math.abs(Number(at(hit, 'percent')) - 100 * Number(at(hit, 'score'))) > 1);
  judge(t, 'brainfish.search.finds', 'searchDocuments: percent', misscaled.length === 0, {
    expected: 'the score as a percentage',
    actual: misscaled[0],
  });
}

/** Searches for a rare word of the run's, and gives the hits. */
export async function search(world: World, word: string, options: Search = {}): Promise<Values[]> {
  const { t, caller } = world;
  const { within, phrase, ...rest } = options;
  const scope = Array.isArray(within) ? { collectionIds: within.map(({ id }) => id) } : { collectionId: within?.id };
  const sent = { query: phrase ?? word, ...scope, ...rest };
  const step = `${stepName('searchDocuments', { ...scope, ...rest })}, after ${world.lastStep}`;
  const sources = [
    ...world.documents.map((document) => ofDocument(document, options)),
    ...world.catalogs.flatMap((catalog) => ofFiles(catalog, options)),
  ];
  const matching = sources.filter(({ text }) => text.includes(word));
  const demanded = matching.filter(({ foundBy }) => foundBy);
  // A server may search drafts too, and they then take places.
  const rivals = matching.filter(
    ({ forbidden }) => !forbidden || forbidden[0].includes('brainfish.search.published-only'),
  );
  const readAndJudge = async (): Promise<Values[]> => {
    const { json } = await t.accepted('searchDocuments', sent, caller);
    const hits = listAt(json, 'data').map((hit): Values => Object(hit));
    t.requires(
      hits.every(({ title }) => title !== undefined),
      "the target's hits have no titles",
    );
    judgeResults(world, step, json, sent, demanded.length);
    for (const { noun, foundBy = [], isShownBy } of rivals.length <= (rest.limit ?? defaultLimit) ? demanded : []) {
      const mismatch = {
        expected: `a hit for each ${noun} with ${word}`,
        actual: hits.map(({ title }) => title),
        cause: `${foundBy}: no hit`,
      };
      judge(t, foundBy, `${step}: a ${noun} that matches`, hits.some(isShownBy), mismatch);
    }
    for (const { forbidden, isShownBy } of matching)
      if (forbidden && !hits.some(isShownBy))
        judge(t, forbidden[0], `${step}: ${forbidden[1]}`, true, { expected: '', actual: '' });
    for (const hit of hits) {
      const source = sources.find(({ isShownBy }) => isShownBy(hit));
      if (source) await judgeHit(world, step, word, hit, source);
      else if (within)
        judge(t, 'brainfish.search.collections', `${step}: other documents`, false, {
          expected: 'hits in the collection',
          actual: hit.id,
        });
    }
    return hits;
  };
  return (await attempt(t, 'brainfish.search.finds', step, () => settled(t, readAndJudge))) ?? [];
}
