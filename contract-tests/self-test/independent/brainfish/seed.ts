import { randomUUID } from 'node:crypto';
import type { Catalog, Grant, State, Team, Turn } from './model.ts';
import { addCatalog, addCollection, addDocument, randomId, slugOf } from './records.ts';
import { reindex } from './search.ts';
import type { Variant } from './variants.ts';

export const credentials = {
  token: 'bf_api_harbour_full_7c1e94d2a6b8',
  agentKey: 'agent_harbour_52f0c8e1',
  readOnlyToken: 'bf_api_harbour_read_3d9a60f4e7c5',
  outsiderToken: 'bf_api_orchard_full_8b2f47a1c0d3',
  outsiderAgentKey: 'agent_orchard_e64b19a7',
};

const HARBOUR_LIBRARY = {
  'Help Center': [
    'Reset your password',
    'Invite a teammate',
    'Change your email',
    'Two-factor sign-in',
    'iOS app setup',
    'Export your data',
    'Close an account',
    'Notification settings',
    'Keyboard shortcuts',
  ],
  Billing: [
    'Plans and prices',
    'Download an invoice',
    'Update a card',
    'Refund policy',
    'Tax numbers',
    'Annual discounts',
    'Failed payments',
  ],
  Developers: [
    'API authentication',
    'Rate limits',
    'Webhook setup',
    'Webhook retries',
    'Paging results',
    'Error codes',
    'Sandbox accounts',
    'SDK releases',
  ],
  'internal notes': [
    'Escalation steps',
    'On-call rota',
    'Tone of voice',
    'Outage checklist',
    'Holiday cover',
    'Article template',
  ],
};

const HARBOUR_CHATS = [
  ['How do I reset my password?', 'What about two-factor sign-in?'],
  ['Where is my invoice?'],
  ['Do you sell gift vouchers?'],
  ['What are the rate limits?'],
  ['How does webhook setup work?', 'Is SOAP supported?'],
  ['Can I get a refund?'],
  ['How do I export data?'],
  ['Is there a Klingon edition?'],
  ['How do I invite a teammate?'],
  ['Which plans exist?'],
  ['Where are the error codes?'],
  ['How do I update a card?'],
];

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}

function newTeam(name: string, person: string, agentKey: string): Team {
  return {
    id: randomUUID(),
    name,
    user: { id: randomUUID(), name: person, email: `${slugOf(person)}@example.com` },
    agentKey,
    widgetId: randomUUID(),
    collections: [],
    documents: [],
    catalogs: [],
    conversations: [],
    snapshots: [],
  };
}

function seedLibrary(team: Team, library: Record<string, string[]>): void {
  for (const [name, titles] of Object.entries(library)) {
    const collection = addCollection(team, name, daysAgo(500 - team.collections.length));
    let previous: string | null = null;
    for (const [index, title] of titles.entries()) {
      const age = 470 - team.documents.length * 15;
      const updatedAt = daysAgo(age / (1 + (index % 4) * 3));
      const template = title.endsWith('template');
      previous = addDocument(
        team,
        {
          collectionId: collection.id,
          title,
          text: `# ${title}\n\n${title}: this ${team.name} guide lists each step, and who to ask for help.`,
          parentDocumentId: index === 3 ? previous : null,
          template,
          updatedAt,
          siteEnabled: index % 2 === 0,
          publishedAt: template || index === 6 ? null : updatedAt,
        },
        daysAgo(age),
      ).id;
    }
  }
}

function seedCatalog(team: Team, name: string, source: string, status: Catalog['status'], titles: string[]): void {
  const at = daysAgo(60 - team.catalogs.length * 10);
  const files = new Map(
    titles.map((title) => {
      const url = `https://example.com/${slugOf(team.name)}/${slugOf(title)}`;
      return [
        url,
        { id: randomUUID(), url, title, content: `${title}, as ${team.name} publishes it.`, updatedAt: at },
      ] as const;
    }),
  );
  const lastSyncError = status === 'failed' ? 'The source does not respond' : null;
  addCatalog(team, { name, source, slug: slugOf(name), status, lastSyncError, files, indexedFiles: files }, at);
}

function seedChats(team: Team): void {
  for (const [index, queries] of HARBOUR_CHATS.entries()) {
    const [first, ...rest] = queries.map((query, step): Turn => {
      const isAnswered = !/vouchers|SOAP|Klingon/.test(query);
      const answer = isAnswered
        ? 'The guide on that topic lists each step.'
        : 'The knowledge base has nothing on that.';
      return {
        id: randomUUID(),
        query,
        isAnswered,
        suggestedAnswer: query.includes('Klingon') ? null : answer,
        feedback: index % 2 === 1 ? null : isAnswered ? 'positive' : 'negative',
        createdAt: daysAgo(25 - index * 2 - step / 1440),
      };
    });
    if (first === undefined) continue;
    const fromWidget = index % 3 !== 0;
    team.conversations.push({
      id: randomId(25),
      route: fromWidget ? 'agent' : 'user',
      source: fromWidget ? 'widget' : 'api',
      externalUserId: fromWidget ? `customer-${index % 4}` : null,
      turns: [first, ...rest],
    });
  }
}

function grant(team: Team, canWrite: boolean): Grant {
  return { team, canWrite, revoked: false, window: { resetAt: 0, used: 0 } };
}

export function createState(variant: Variant | undefined): State {
  const harbour = newTeam('Harbour', 'Mara Quinn', credentials.agentKey);
  seedLibrary(harbour, HARBOUR_LIBRARY);
  seedCatalog(harbour, 'Public site', 'website', 'completed', ['Company history', 'Careers', 'Press kit']);
  seedCatalog(harbour, 'Old help desk', 'zendesk', 'failed', ['Legacy macros']);
  seedCatalog(harbour, 'Team wiki', 'notion', 'inprogress', []);
  seedChats(harbour);
  const orchard = newTeam('Orchard', 'Theo Park', credentials.outsiderAgentKey);
  seedLibrary(orchard, { 'Grower handbook': ['Pruning pears', 'Frost alerts', 'Harvest calendar', 'Cider storage'] });
  seedCatalog(orchard, 'Farm shop', 'website', 'completed', ['Opening hours', 'Delivery areas']);

  let last = 0;
  const state: State = {
    teams: [harbour, orchard],
    grants: new Map([
      [credentials.token, grant(harbour, true)],
      [credentials.readOnlyToken, grant(harbour, false)],
      [credentials.outsiderToken, grant(orchard, true)],
    ]),
    suggestions: new Map(),
    on: (id) => id === variant,
    // Two writes never share a time, so sorting by date gives their order.
    now(): string {
      last = Math.max(Date.now(), last + 1);
      return new Date(last).toISOString();
    },
  };
  for (const team of state.teams) reindex(state, team, 0);
  return state;
}
