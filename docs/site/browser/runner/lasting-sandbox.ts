import type { Sandbox } from 'brainkit-sandbox';
import { atTimeOf, type Call, realNow, replay } from './replay.ts';
import type { SavedCalls } from './types.ts';

/** Saved in place of calls that did not fit, so that the next page can say what became of them. */
const overflowed = 'overflowed';

const notices = {
  notKept: "This browser cannot keep the sandbox's data, so it lasts only until you leave this page.",
  notRestored: "The sandbox's earlier data could not be restored, so it has started again from the demo data.",
};

function parseCalls(saved = '[]'): Call[] | undefined {
  try {
    const calls = JSON.parse(saved);
    return Array.isArray(calls) ? calls : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A sandbox whose data outlasts the page: the tab keeps its calls, and the next page makes them again. Reads are kept
 * too, because they use up faults and rate limits, and are in the journal.
 */
export class LastingSandbox {
  #calls: Call[] = [];
  /** What the tab held when this sandbox last read or wrote it. */
  #saved: string | undefined;
  #catchingUp: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly tab: SavedCalls,
  ) {}

  /** Takes in what other pages have done, also when Back returns to this one. Resolves to a notice if it could not. */
  catchUp(): Promise<string | undefined> {
    // Two samples may be started at once, and only the first must replay.
    const caughtUp = this.#catchingUp.then(() => this.#restore());
    this.#catchingUp = caughtUp;
    return caughtUp;
  }

  async #restore(): Promise<string | undefined> {
    const saved = this.tab.read();
    if (saved === this.#saved) return undefined;
    await this.sandbox.reset();
    const calls = parseCalls(saved);
    if (calls && (await replay(this.sandbox, calls))) {
      [this.#calls, this.#saved] = [calls, saved];
      return undefined;
    }
    await this.#clear();
    return notices.notRestored;
  }

  readonly fetch = async (request: Request): Promise<Response> => {
    const { url, method, headers, signal } = request;
    const body = (await request.clone().text()) || null;
    const call: Call = { time: realNow(), url, method, headers: [...headers], body, status: null };
    this.#calls.push(call);
    try {
      const response = await atTimeOf(call, () => this.sandbox.fetch(request));
      call.status = response.status;
      return response;
    } catch (error) {
      // Its caller gave up on it, and a replay would see it through.
      if (signal.aborted) this.#calls = this.#calls.filter((other) => other !== call);
      throw error;
    }
  };

  /** Gives a notice if the tab cannot keep the calls. */
  save(): string | undefined {
    const isKept = this.tab.write(JSON.stringify(this.#calls));
    if (!isKept) this.tab.write(overflowed);
    this.#saved = this.tab.read();
    return isKept ? undefined : notices.notKept;
  }

  reset(): Promise<void> {
    return this.#catchingUp.then(() => this.#clear());
  }

  async #clear(): Promise<void> {
    await this.sandbox.reset();
    this.tab.write(undefined);
    [this.#calls, this.#saved] = [[], undefined];
  }
}
