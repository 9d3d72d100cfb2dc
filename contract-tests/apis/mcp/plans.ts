import type { ContractOperation } from '../../engine/checks/contract.ts';
import { Broken } from '../../engine/http/interruptions.ts';
import { isSuccess, statusAndBody } from '../../engine/http/messages.ts';
import { tryEveryDoor } from '../../engine/model/doors.ts';
import { attempt, check } from '../../engine/model/judging.ts';
import { valuesAtBounds, valuesPastBounds } from '../../engine/model/values.ts';
import type { Context } from '../brainfish/builders.ts';
import { newFile } from '../brainfish/fixtures/catalogs.ts';
import { looks } from '../brainfish/fixtures/collections.ts';
import { rareWord } from '../brainfish/fixtures/words.ts';
import { openCatalog, syncCatalog } from '../brainfish/model/catalogs.ts';
import {
  createCollection,
  deleteCollection,
  listCollections,
  updateCollection,
} from '../brainfish/model/collections.ts';
import { listDocuments, pageDocuments } from '../brainfish/model/document-lists.ts';
import { createDocument, deleteDocument, updateDocument } from '../brainfish/model/documents.ts';
import { makeEstate, type Property } from '../brainfish/model/estates.ts';
import { readPage } from '../brainfish/model/pages.ts';
import { audit } from '../brainfish/model/reads.ts';
import { search } from '../brainfish/model/search.ts';
import { World } from '../brainfish/model/world.ts';
import { playCatalogs } from '../brainfish/plans/catalogs.ts';
import { playCollections } from '../brainfish/plans/collections.ts';
import { playConversations } from '../brainfish/plans/conversations.ts';
import { playDocuments, titled } from '../brainfish/plans/documents.ts';
import { doorsTo, outsider, playDoors } from '../brainfish/plans/doors.ts';
import { relate } from '../brainfish/plans/existing-data.ts';
import { awkwardLine, awkwardMarkdown, refuseWrites, storeText } from '../brainfish/plans/harm.ts';
import { playSearch } from '../brainfish/plans/search.ts';
import { promisedRequests } from '../brainfish/requests.ts';
import { rules as restRules } from '../brainfish/rules.ts';
import { samples } from '../brainfish/samples.ts';
import { scenario } from './builders.ts';
import { readResource } from './cases/resources.ts';
import { guideTools } from './guide-tools.ts';
import { type RuleId, rules } from './rules.ts';

// The Brainfish model, through the tools.

/** A tool call spends the same rate limit as a route, so the whole plans run here only if they do not run there. */
function isAlone({ session }: Context): boolean {
  return !session.isSelected('brainfish.data.kept');
}

const intact = 'brainfish.data.intact';
const ruleIds = Object.keys(rules) as RuleId[];

/** An essential rule has its twin here, and any documented one is about what the tools do. */
function translate(rule: string): RuleId | undefined {
  // The tool that took the place of the agent's answer needs no key.
  if (rule === 'brainfish.auth.agent-key') return undefined;
  const basis = Object.entries(restRules).find(([id]) => id === rule)?.[1].text.basis;
  return basis === 'documented'
    ? 'mcp.tools.effects'
    : ruleIds.find((id) => id === rule.replace('brainfish', 'mcp') && basis !== 'assumed');
}

async function useCatalogs(world: World, word: string): Promise<void> {
  const { t } = world;
  const catalog = await openCatalog(world, 'external');
  const [stays, goes] = [newFile(word), newFile(word)];
  await syncCatalog(world, catalog, 'two files', [stays, goes]);
  await search(world, word);
  await search(world, word, { cmsOnly: true });
  await syncCatalog(world, catalog, 'one of them', [stays]);
  for (const filter of [{ source: 'guru' }, { status: 'failed' }]) {
    await check(t, 'brainfish.catalogs.list', `listCatalogs (${Object.keys(filter)})`, async () => {
      for (const row of (await readPage(t, 'listCatalogs', filter)).rows) t.has('a row', row, filter);
    });
  }
}

/** Each argument of each tool is sent with a value that shows if it is dropped, `false` and empty text among them. */
async function passArguments(t: Context): Promise<void> {
  const world = new World(t);
  const word = rareWord();
  const home = await createCollection(world, { name: titled(t, 'b'), ...looks, siteEnabled: true });
  const away = await createCollection(world, { name: titled(t, 'c') });
  const parent = await createDocument(
    world,
    home,
    { title: `${titled(t, 'm')} ${awkwardLine}`, text: `${awkwardMarkdown}\nThe ${word}.`, publish: true },
    intact,
  );
  const child = await createDocument(world, home, {
    title: titled(t, 'z'),
    text: `The ${word}.`,
    publish: true,
    parent,
  });
  const template = await createDocument(world, away, {
    title: titled(t, 't'),
    text: `Fill in the ${word}.`,
    template: true,
  });
  const copy = await createDocument(world, home, { title: titled(t, 'f'), from: template });
  await audit(world, [home, parent, copy]);

  await updateCollection(world, home, {
    description: '',
    sharing: false,
    siteEnabled: false,
    color: '#00aa88',
    icon: 'beaker',
    permission: 'read_write',
  });
  await updateCollection(world, home, { name: titled(t, 'd') });
  await listCollections(world, { sortBy: 'name', direction: 'ASC' });
  await updateDocument(world, copy, { publish: true, fullWidth: true, siteEnabled: true, by: 'slug' });
  await pageDocuments(world, home, { sort: 'title', direction: 'ASC' }, [{ offset: 1, limit: 1 }]);
  await updateDocument(world, copy, { to: away, title: titled(t, 'g') });
  await search(world, word, { within: away });
  await search(world, word, { within: [home] });
  await search(world, word, { limit: 1 });
  await useCatalogs(world, word);
  await updateDocument(world, copy, { text: '', publish: false, fullWidth: false, siteEnabled: false });

  await deleteDocument(world, child);
  await deleteDocument(world, copy, { permanent: true, by: 'slug' });
  await listDocuments(world, home);
  await search(world, word);
  await deleteCollection(world, home);
  await audit(world, [parent, template]);
}

/** A tool may refuse a bad value in any way, and mend a bad limit. */
async function meetBounds(t: Context): Promise<void> {
  for (const operationId of ['searchDocuments', 'generateAnswer']) {
    const schema = { ...guideTools[operationId]?.query, required: [] };
    for (const [name, query] of Object.entries(valuesAtBounds(schema, 'Hello')))
      if (t.uses('brainfishAgentKey') || operationId === 'searchDocuments')
        await check(t, 'brainfish.errors.ranges', `${operationId}: query ${name}`, () =>
          t.accepted(operationId, { query }),
        );
  }
  for (const operationId of ['createCollection', 'updateCollection']) {
    const { color = {}, permission = {} } = promisedRequests[operationId]?.properties ?? {};
    for (const [field, schema] of Object.entries({ color, permission })) {
      const [[name, value] = []] = Object.entries(valuesPastBounds(schema, '#FF5733'));
      await check(t, 'brainfish.errors.ranges', `${operationId}: ${field} ${name}`, async () => {
        const reply = await t.send({ operationId, args: { ...(await samples.own(t, operationId)), [field]: value } });
        t.that('the answer', !isSuccess(reply), 'a refusal', statusAndBody(reply));
      });
    }
  }
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Broken)) throw error;
}

/** The owner reads each one first, so that a cache which is keyed by the URI alone has something to give away. */
async function readForeignResources(t: Context, estate: Property, word: string): Promise<void> {
  const uris = {
    document: `document/${estate.ids.document?.id}`,
    collection: `collection/${estate.collectionId}`,
    documents: `collection/${estate.collectionId}/documents`,
    collections: 'collections',
    search: `search?query=${word}`,
  };
  for (const [name, uri] of Object.entries(uris)) {
    await check(t, 'brainfish.auth.teams.reads', `the ${name} resource, by another team`, async () => {
      if (isAlone(t)) await readResource(t, `brainfish://${uri}`).catch(ignoreRefusal);
      const { text = '' } =
        (await readResource(t, `brainfish://${uri}`, 'brainfishOutsider').catch(ignoreRefusal)) ?? {};
      const isShown = estate.marks.some((mark) => !uri.includes(mark) && text.includes(mark));
      t.that('the resource', !isShown, "nothing of the owner's", text);
    });
  }
}

async function tryDoors(t: Context): Promise<void> {
  if (!t.mayWrite) return isAlone(t) ? playDoors(t) : t.cannotTell('needs --write, or --api mcp');
  const word = rareWord();
  const isTried = ({ operationId, 'x-origin': origin }: ContractOperation): boolean =>
    origin !== 'kit' && !/^(move|validate|createCollection|generate(Answer|FollowUps|Article))/.test(operationId);
  const makeBrief = async (): Promise<Property> => {
    const made = await makeEstate(t, word, {}, false);
    // The tools pass an id on as it is, so the usual spelling is enough.
    const estate = {
      ...made,
      ids: Object.fromEntries(Object.entries(made.ids).map(([kind, { id = '' }]) => [kind, { id }])),
    };
    await readForeignResources(t, estate, word);
    return estate;
  };
  await tryEveryDoor(t, doorsTo(t, word, makeBrief, undefined, [{ ...outsider, tries: isTried }]));
  if (isAlone(t)) await playDoors(t);
}

async function useTools(t: Context): Promise<void> {
  const asks = t.uses('brainfishAgentKey') ? [playConversations] : [];
  const whole = [
    playDocuments,
    playCollections,
    playSearch,
    playCatalogs,
    storeText,
    refuseWrites,
    ...asks,
    relate,
    meetBounds,
  ];
  for (const play of [passArguments, ...(isAlone(t) ? whole : [])])
    await attempt(t, 'brainfish.data.kept', 'a plan', () => t.prepare(() => play(t)));
}

export const plans = [
  ...scenario({
    title: "each tool's arguments",
    effect: 'write',
    wants: ['brainfishAgentKey'],
    rules: ['mcp.data.kept', 'mcp.data.intact', 'mcp.search.deleted'],
    furtherRules: ['mcp.tools.effects'],
    translate,
    play: useTools,
  }),
  ...scenario({
    title: 'each tool and resource, with a foreign id',
    effect: 'write',
    needs: [['brainfishOutsider']],
    readsWith: ['brainfishOutsider'],
    wants: ['brainfishAgentKey', 'brainfishReadOnly'],
    rules: ['mcp.auth.teams.reads', 'mcp.auth.teams.writes'],
    translate,
    play: tryDoors,
  }),
];
