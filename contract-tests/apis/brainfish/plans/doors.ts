import { takesAgentKey } from '../../../../openapi/lib/operations.ts';
import { type ContractOperation, storesNothing } from '../../../engine/checks/contract.ts';
import type { Values } from '../../../engine/http/json.ts';
import { type Doors, type Estate, type Intruder, strangers, tryEveryDoor } from '../../../engine/model/doors.ts';
import { attempt, check } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { newFile } from '../fixtures/catalogs.ts';
import { draftTask } from '../fixtures/suggestions.ts';
import { rareWord } from '../fixtures/words.ts';
import { makeEstate, type Property } from '../model/estates.ts';
import { firstRows } from '../model/sample.ts';
import { samples } from '../samples.ts';

export const teamRules = { reads: 'brainfish.auth.teams.reads', writes: 'brainfish.auth.teams.writes' } as const;
export const outsider: Intruder = { who: 'another team', options: { as: 'brainfishOutsider' }, isTenant: true };

const kindsByField: [RegExp, string][] = [
  [/collection_?ids?$/i, 'collection'],
  [/documentId$/i, 'document'],
  [/templateId$/, 'template'],
  [/conversationId$/, 'conversation'],
  [/suggestionId$/, 'suggestion'],
  [/task_id$/, 'task'],
];

export function kindIn({ path }: ContractOperation, place: string): string | undefined {
  const resource = path.match(/(\w+)s\/\{id\}/)?.[1];
  return place === 'id'
    ? resource?.replace('session', 'conversation')
    : kindsByField.find(([field]) => field.test(place))?.[1];
}

/** The sample's request, changed so that its effect would show, or so that it asks about the estate's word. */
function variantsOf(t: Context, operationId: string, sample: Values, word: string): Record<string, Values> {
  const query = `How do I tune the ${word}?`;
  const changes: Record<string, Values> = {
    updateDocument: { text: t.name() },
    updateCollection: { description: t.name() },
    createDocument: { publish: true },
    syncCatalogContent: { files: [newFile()] },
    searchDocuments: { query },
    generateAnswer: { query },
    generateUserAnswer: { query },
    searchSessions: { conversationId: undefined, query: word },
    getAnalyticsThreads: { searchQuery: word },
  };
  const args = { ...sample, ...changes[operationId], ...(operationId.startsWith('list') && { limit: 100 }) };
  return { '': args, ...(operationId === 'deleteDocument' && { ' (permanent)': { ...args, permanent: true } }) };
}

/** The doors to one team's things. A tenant's requests start from `own`. */
export function doorsTo(
  t: Context,
  word: string,
  make: () => Promise<Estate>,
  own: Estate | undefined,
  intruders: Intruder[],
): Doors {
  const { operations } = t.session.contract;
  return {
    // A catalog that should not have been made could never be removed.
    operations: operations
      .filter(({ dialect, operationId }) => dialect.name === 'brainfish' && operationId !== 'createCatalog')
      .filter((operation) => operation['x-origin'] !== 'kit' || t.session.hasKit),
    intruders,
    rules: teamRules,
    makeEstate: make,
    kindIn,
    async requests({ operationId }, estate = own): Promise<Record<string, Values>> {
      const idOf = (thing: string): string | undefined =>
        Object.values(estate?.ids[thing.replace(/^(spare|accepted)|ToSync$/g, '').toLowerCase()] ?? {})[0];
      return variantsOf(t, operationId, await samples.about(t, operationId, idOf), word);
    },
  };
}

/** Undefined if the outsider's token cannot write. Its refusals then say nothing about teams. */
function outsidersProperty(t: Context, word: string): Promise<Property | undefined> {
  const entries = t.ledger.mark();
  return makeEstate(t, word, { as: 'brainfishOutsider' }).catch((error: unknown) => {
    entries.erase();
    return attempt(t, teamRules.writes, "the other team's things", () => Promise.reject(error));
  });
}

/** The other team reads by the ids of things that are there. Only ids mark them, since two teams may share a title. */
async function readExisting(t: Context): Promise<void> {
  const first = async (operationId: string): Promise<Values> =>
    (await attempt(t, teamRules.reads, operationId, () => t.prepare(() => firstRows(t, operationId))))?.rows[0] ?? {};
  const [document, collection] = [await first('listDocuments'), await first('listCollections')];
  const [catalog, session] = [await first('listCatalogs'), await first('searchSessions')];
  const spelt = (spellings: Values): Record<string, string> =>
    Object.fromEntries(
      Object.entries(spellings).flatMap(([name, id]) => (typeof id === 'string' && id ? [[name, id]] : [])),
    );
  const ids = {
    document: spelt({ id: document.id, urlId: document.urlId }),
    collection: spelt({ id: collection.id }),
    catalog: spelt({ id: catalog.id }),
    conversation: spelt({ id: session.conversationId }),
  };
  const estate: Estate = { ids, marks: Object.values(ids).flatMap(({ id }) => (id && id.length > 15 ? id : [])) };
  t.requires(estate.marks.length > 0, 'the team has no data to look for');
  // Insights and follow-ups would be generated, and kept.
  const tries = (operation: ContractOperation): boolean =>
    storesNothing(operation) && !operation.operationId.startsWith('generate') && operation['x-origin'] !== 'kit';
  await tryEveryDoor(
    t,
    doorsTo(t, String(document.title || 'password'), async () => estate, undefined, [{ ...outsider, tries }]),
  );
}

/** All that a run can try without writing. */
async function readOnly(t: Context): Promise<void> {
  await attempt(t, teamRules.writes, 'the writes', async () => t.cannotTell('needs --write'));
  await readExisting(t);
}

export async function playDoors(t: Context): Promise<void> {
  if (!t.mayWrite) return readOnly(t);
  const [word, theirWord] = [rareWord(), rareWord()];
  const theirs = await outsidersProperty(t, theirWord);
  const hasKey = t.uses('brainfishAgentKey');
  const isOpenToKeys = (operation: ContractOperation): boolean => hasKey || !takesAgentKey(operation);
  const reader: Intruder = {
    who: 'a read-only token',
    options: { as: 'brainfishReadOnly' },
    tries: (operation) => '403' in operation.responses,
  };
  const intruders: Intruder[] = [
    // The run has only the main team's agent key, which is a foreign one to the other team.
    {
      ...outsider,
      tries: isOpenToKeys,
      refusedBy: ({ operationId }) => (operationId === 'generateAnswer' ? 'brainfish.auth.agent-key' : undefined),
    },
    {
      ...outsider,
      who: 'another team, with no agent key',
      options: { ...outsider.options, headers: { 'agent-key': undefined } },
      tries: ({ operationId }) => hasKey && operationId === 'generateFollowUps',
    },
    ...strangers(t.session, 'brainfish').map((stranger) => ({
      ...stranger,
      tries: isOpenToKeys,
      refusedBy: () => 'brainfish.auth.token-required',
    })),
    ...(t.uses('brainfishReadOnly') ? [reader] : []),
  ];
  let ours: Property | undefined;
  const makeOurs = async (): Promise<Estate> => {
    ours = await makeEstate(t, word, {});
    return ours;
  };
  await attempt(t, Object.values(teamRules), "the team's things", () =>
    tryEveryDoor(t, doorsTo(t, word, makeOurs, theirs, intruders)),
  );
  if (!ours) return readExisting(t);
  if (!theirs) return;

  const withOwnKey: Intruder = {
    who: 'another team, with its own agent key',
    options: {},
    isTenant: true,
    tries: (operation) => hasKey && takesAgentKey(operation),
  };
  await tryEveryDoor(
    t,
    doorsTo(t, theirWord, async () => theirs, ours, [withOwnKey]),
  );
  await check(t, teamRules.reads, 'the same suggestion from two teams', async () => {
    const task = draftTask(ours?.collectionId ?? '');
    await t.setUp('generateArticleSuggestion', task);
    const args = { ...task, collection_id: theirs.collectionId };
    const { status } = await t.send({ operationId: 'generateArticleSuggestion', args, as: 'brainfishOutsider' });
    t.that('the status', status !== 409, "no 409, which tells of another team's content", status);
  });
}

export const doorPlan = scenario({
  title: 'every operation, with each credential and each foreign id',
  effect: 'write',
  needs: [['brainfishOutsider']],
  readsWith: ['brainfishOutsider'],
  wants: ['brainfishAgentKey', 'brainfishReadOnly'],
  rules: [teamRules.reads, teamRules.writes],
  play: playDoors,
});
