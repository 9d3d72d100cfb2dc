import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import {
  type BrainfishClient,
  type BrainfishSchemas,
  createBrainfishClient,
  createOrchestrationClient,
  isNetworkError,
  type OrchestrationClient,
} from '../../../sdk/index.ts';
import { demoId, launchKit, type Subject } from '../bench/servers.ts';
import type { Plan } from './stage.ts';

const id = demoId(701);
const collectionId = demoId(501);
const longestDelayMs = 200;
const killsPerAgentCheck = 20;

// Each set of files has a size and a word of its own, so any mix of two sets shows.
const sizeOf = (generation: number): number => 200 + (generation % 50);
const wordOf = (generation: number): string => `set${generation}x`;

export function filesOf(generation: number): BrainfishSchemas['CatalogFile'][] {
  const content = `zebra ${wordOf(generation)}`;
  return Array.from({ length: sizeOf(generation) }, (_, index) => ({ url: `f${index}`, title: 'Synced', content }));
}

// A write's title says what the rest of it must be. An agent's servers are rows of their own.
const titlePrefix = 'Written ';
const textOf = (title: string): string => `${title}. `.repeat(20).trim();
const commandsOf = (title: string): string[] => [`${title} one`, `${title} two`];

interface Server extends Subject {
  brainbase: OrchestrationClient;
  brainfish: BrainfishClient;
}

/** What has been sent, and what the server has acknowledged. */
class Writes {
  readonly acknowledged = { documents: [] as string[], agents: [] as string[], syncs: 0, generation: 0 };
  syncsCutShort = 0;
  checkedAgents = 0;
  #generation = 0;
  #titles = 0;
  readonly #deletedAgents = new Set<string>();

  constructor(private readonly onFinding: Plan['onFinding']) {}

  #expect(what: string, actual: unknown, expected: unknown): void {
    if (isDeepStrictEqual(actual, expected)) return;
    this.onFinding(`${what}: expected ${JSON.stringify(expected)}, and got ${JSON.stringify(actual)}`);
  }

  /** Writes in three loops, and kills the server this long after they begin. */
  async killAfter({ brainbase, brainfish, stop }: Server, delayMs: number): Promise<void> {
    const { acknowledged } = this;
    const writeDocument = async (title = titlePrefix + this.#titles++): Promise<void> => {
      const { data } = await brainfish.createDocument({ collectionId, title, text: textOf(title), publish: true });
      acknowledged.documents.push(data.id);
    };
    const writeAgent = async (title = titlePrefix + this.#titles++): Promise<void> => {
      const mcp_servers = commandsOf(title).map((command, index) => ({ name: `s${index}`, command }));
      acknowledged.agents.push((await brainbase.createAgent({ title, mcp_servers })).id);
    };
    const sync = async (): Promise<void> => {
      await brainfish.syncCatalogContent({ id, files: filesOf(++this.#generation) });
      acknowledged.generation = this.#generation;
      acknowledged.syncs++;
    };
    // First once each, so that the kill does not land while their validators are being compiled.
    await Promise.all([writeDocument(), writeAgent()]);
    // Some rounds have a sync acknowledged just before the kill, however slow the machine is.
    if (delayMs % 4 === 0) await sync();
    let isKilled = false;
    const writers = [writeDocument, writeAgent, sync].map(async (write) => {
      try {
        for (;;) await write();
      } catch (error) {
        if (!isKilled || !isNetworkError(error)) this.onFinding(`a write failed, and not by the kill: ${error}`);
      }
    });
    await setTimeout(delayMs);
    isKilled = true;
    await stop('SIGKILL');
    await Promise.all(writers);
  }

  /** The catalog and its index hold exactly the last sync that was acknowledged, or the one that was under way. */
  async checkCatalog({ brainfish }: Server): Promise<void> {
    const matches = async (query: string): Promise<number> =>
      (await brainfish.searchDocuments({ query })).pagination.total;
    const survivor = (await matches(wordOf(this.#generation))) > 0 ? this.#generation : this.acknowledged.generation;
    this.syncsCutShort += Number(survivor !== this.#generation);
    const { contentCount } = (await brainfish.getCatalog({ id })).data;
    const counts = [contentCount, await matches('zebra'), await matches(wordOf(survivor))];
    this.#expect(`the files of sync ${survivor}, counted three ways`, counts, Array(3).fill(sizeOf(survivor)));
    const { created, updated, removed } = (await brainfish.syncCatalogContent({ id, files: filesOf(survivor) })).data;
    this.#expect(`what sending sync ${survivor} again changed`, [created, updated, removed], [0, 0, 0]);
    this.acknowledged.generation = survivor;
  }

  /** Every acknowledged agent is there, and each that is there is whole. They are then deleted, since a group has a limit. */
  async checkAgents({ brainbase }: Server): Promise<void> {
    const missing = new Set(this.acknowledged.agents.splice(0));
    this.checkedAgents += missing.size;
    for (const agent of (await brainbase.listAgents()).items) {
      if (!agent.title.startsWith(titlePrefix)) continue;
      missing.delete(agent.id);
      const commands = agent.mcp_servers.map(({ command }) => command);
      this.#expect(`the servers of agent ${agent.id}`, commands, commandsOf(agent.title));
      if (this.#deletedAgents.has(agent.id)) this.onFinding(`agent ${agent.id} is back after it was deleted`);
      await brainbase.deleteAgent({ agent_id: agent.id });
      this.#deletedAgents.add(agent.id);
    }
    this.#expect('the acknowledged agents that are missing', [...missing], []);
  }

  /** Every acknowledged document is there, and each that is there is whole and can be found. */
  async checkDocuments({ brainfish }: Server): Promise<void> {
    const missing = new Set(this.acknowledged.documents);
    let documents = 0;
    for await (const listed of brainfish.listDocuments.all({ collectionId })) {
      if (!listed.title.startsWith(titlePrefix)) continue;
      missing.delete(listed.id);
      documents++;
      const { text } = (await brainfish.getDocument({ id: listed.id })).data;
      this.#expect(`the text of document ${listed.id}`, text, textOf(listed.title));
    }
    this.#expect('the acknowledged documents that are missing', [...missing], []);
    const { pagination } = await brainfish.searchDocuments({ query: titlePrefix, collectionId });
    this.#expect('the written documents that search finds', pagination.total, documents);
  }
}

/** Kills a server again and again while it writes, and checks what each restart finds. */
export async function killDuringWrites(storeFlag: string, plan: Plan, env: NodeJS.ProcessEnv = {}): Promise<string> {
  const start = async (): Promise<Server> => {
    const subject = await launchKit(storeFlag, { env });
    const shared = { baseUrl: subject.url, retry: false } as const;
    return {
      ...subject,
      brainbase: createOrchestrationClient({ ...shared, token: 'bbpat_demo_publish' }),
      brainfish: createBrainfishClient({ ...shared, token: 'bf_api_demo', pacing: false }),
    };
  };
  const writes = new Writes(plan.onFinding);
  const delays = fc.sample(fc.noBias(fc.nat(longestDelayMs)), { seed: plan.seed, numRuns: plan.count });
  let server = await start();
  try {
    await server.brainfish.syncCatalogContent({ id, files: filesOf(0) });
    for (const [round, delayMs] of delays.entries()) {
      await writes.killAfter(server, delayMs);
      server = await start();
      await writes.checkCatalog(server);
      if ((round + 1) % killsPerAgentCheck === 0) await writes.checkAgents(server);
      plan.onProgress(round + 1);
    }
    await writes.checkAgents(server);
    await writes.checkDocuments(server);
  } finally {
    await server.stop();
  }
  const { documents, syncs } = writes.acknowledged;
  if (plan.count >= 50 && writes.syncsCutShort === 0)
    plan.onFinding('no kill landed inside a sync, so none was tested');
  return `${documents.length + writes.checkedAgents + syncs} acknowledged writes, and ${writes.syncsCutShort} syncs cut short`;
}
