import { Semaphore, singleFlight } from '../../../core/basics/queues.ts';
import { messageOf } from '../../../core/basics/startup-error.ts';
import type { Log } from '../../../core/log.ts';
import type { EmbeddingsEndpoint } from '../../../core/runtime.ts';
import type { Store } from '../../../core/store/store.ts';
import type { Meaning } from '../types.ts';
import { embed, InputRefused } from './embeddings-client.ts';
import { passagesWaiting, saveVector, teamsWaiting } from './vectors.ts';

const passagesPerRequest = 32;
const requestsAtOnce = 4;
const batchTimeoutMs = 60_000;
const searchTimeoutMs = 3000;

/** Gives passages their vectors after they are written, so that a write never depends on the endpoint. */
export class Embedder {
  /** Embeds each of a team's passages that has no vector from this model. Says whether it got through them all. */
  readonly catchUp: (teamId: string) => Promise<boolean> = singleFlight((teamId) =>
    this.#embedAll(teamId).catch((error) => this.#report(error) ?? false),
  );
  // A team has one request under way at most, so no team can take every place.
  readonly #requests = new Semaphore(requestsAtOnce);

  constructor(
    private readonly store: Store,
    private readonly endpoint: EmbeddingsEndpoint,
    private readonly log: Log,
    private readonly stopping: AbortSignal,
  ) {}

  /** Catches up every team that needs it. */
  async sweep(): Promise<void> {
    const teams = await this.store
      .read((db) => teamsWaiting(db, this.endpoint.model))
      .catch((error) => this.#report(error));
    await Promise.all((teams ?? []).map((teamId) => this.catchUp(teamId)));
  }

  /** Undefined when the endpoint fails or the team's passages still lack vectors: search is then lexical, and says so. */
  async meaningOf(teamId: string, query: string): Promise<Meaning | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timedOut = new Promise<false>((resolve) => {
      timer = setTimeout(resolve, searchTimeoutMs, false);
    });
    const caughtUp = Promise.race([this.catchUp(teamId), timedOut]).finally(() => clearTimeout(timer));
    const vectors = await this.#embed([query], searchTimeoutMs).catch((error) => this.#report(error));
    return vectors?.[0] && (await caughtUp) ? { model: this.endpoint.model, vector: vectors[0] } : undefined;
  }

  async #embed(texts: string[], timeoutMs: number): Promise<Float32Array[]> {
    const limit = new AbortController();
    const abort = (): void => limit.abort();
    const timer = setTimeout(abort, timeoutMs);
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

  async #embedAll(teamId: string): Promise<boolean> {
    const { model } = this.endpoint;
    while (!this.stopping.aborted) {
      const passages = await this.store.read((db) => passagesWaiting(db, teamId, model, passagesPerRequest), teamId);
      if (passages.length === 0) return true;
      const texts = passages.map(({ title, text }) => `${title}\n\n${text}`);
      const vectors = await this.#requests.run(() => this.#embedEach(texts));
      await this.store.write(teamId, async (db) => {
        for (const [index, passage] of passages.entries()) await saveVector(db, passage, model, vectors[index]);
      });
    }
    return false;
  }
}
