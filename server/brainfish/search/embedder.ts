import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../../db/store.ts';
import { messageOf } from '../../startup-error.ts';
import { singleFlight } from '../single-flight.ts';
import { type EmbeddingsEndpoint, embed, InputRefused } from './embeddings-client.ts';
import type { Meaning } from './semantic.ts';

const passagesPerRequest = 32;
const batchTimeoutMs = 60_000;
const searchPatienceMs = 3000;

/** Gives passages their vectors after they are written, so that a write never depends on the endpoint. */
export class Embedder {
  /** Embeds every passage that has no vector from this model. Says whether it got through them all. */
  readonly catchUp: () => Promise<boolean> = singleFlight(() =>
    this.#embedAll().catch((error) => this.#report(error) ?? false),
  );

  constructor(
    private readonly store: Store,
    private readonly endpoint: EmbeddingsEndpoint,
    private readonly log: Logger,
    private readonly stopping: AbortSignal,
  ) {}

  /** Undefined when the endpoint fails or passages still lack vectors: search is then lexical, and says so. */
  async meaningOf(query: string): Promise<Meaning | undefined> {
    const caughtUp = Promise.race([this.catchUp(), setTimeout(searchPatienceMs, false, { ref: false })]);
    const vectors = await this.#embed([query], searchPatienceMs).catch((error) => this.#report(error));
    return vectors?.[0] && (await caughtUp) ? { model: this.endpoint.model, vector: vectors[0] } : undefined;
  }

  async #embed(texts: string[], timeoutMs: number): Promise<Float32Array[]> {
    const limit = new AbortController();
    const abort = (): void => limit.abort();
    const timer = globalThis.setTimeout(abort, timeoutMs);
    try {
      return await embed(this.endpoint, texts, AbortSignal.any([this.stopping, limit.signal]));
    } finally {
      clearTimeout(timer);
    }
  }

  /** A text that the service refuses gets no vector, rather than holding up all the others for good. */
  async #embedEach(texts: string[]): Promise<(Float32Array | undefined)[]> {
    try {
      return await this.#embed(texts, batchTimeoutMs);
    } catch (error) {
      if (!(error instanceof InputRefused)) throw error;
      // If it refuses this too, the fault is not in the texts.
      await this.#embed(['test'], batchTimeoutMs);
      if (texts.length === 1) return [this.#report(error)];
      const half = texts.length >> 1;
      return [...(await this.#embedEach(texts.slice(0, half))), ...(await this.#embedEach(texts.slice(half)))];
    }
  }

  #report(error: unknown): undefined {
    if (!this.stopping.aborted) this.log.warn(`The embeddings endpoint failed: ${messageOf(error)}`);
  }

  async #embedAll(): Promise<boolean> {
    const { model } = this.endpoint;
    while (!this.stopping.aborted) {
      const waiting = await this.store.read((db) =>
        db
          .selectFrom('passages')
          .select(['id', 'team_id', 'title', 'text'])
          // Two ranges, because an index cannot serve "not equal".
          .where((where) => where.or([where('embedding_model', '<', model), where('embedding_model', '>', model)]))
          .limit(passagesPerRequest)
          .execute(),
      );
      const teamId = waiting[0]?.team_id;
      if (!teamId) return true;
      // One team at a time, so that the write can take that team's lock.
      const passages = waiting.filter(({ team_id }) => team_id === teamId);
      const vectors = await this.#embedEach(passages.map(({ title, text }) => `${title}\n\n${text}`));
      await this.store.write(teamId, async (db) => {
        for (const [index, { id, title, text }] of passages.entries()) {
          const vector = vectors[index];
          const embedding = vector ? Buffer.from(vector.buffer) : null;
          // The id may have passed to another passage in the meantime.
          await db
            .updateTable('passages')
            .set({ embedding, embedding_model: model })
            .where((where) => where.and({ id, title, text }))
            .execute();
        }
      });
    }
    return false;
  }
}
