import { setTimeout as sleep } from 'node:timers/promises';
import type { Values } from '../../../engine/http/json.ts';
import { attempt } from '../../../engine/model/judging.ts';
import type { Context } from '../builders.ts';
import type { RuleId } from '../rules.ts';
import { type Page, readPage } from './pages.ts';

export const sampleSize = 100;
const mostTries = 3;

/** Keeps the checks of existing data within their share of a read-only run's requests, however many must be repeated. */
export class Allowance {
  #left = 62;

  constructor(private readonly t: Context) {}

  spend(): void {
    this.t.requires(this.#left-- > 0, 'the checks before it used up the requests for existing data');
  }
}

function fingerprint({ rows, total }: Page): string {
  return JSON.stringify([total, rows.map((row) => JSON.stringify(row)).sort()]);
}

export function firstRows(t: Context, operationId: string, base: Values = {}): Promise<Page> {
  return t.shared(`first rows of ${operationId}`, () => readPage(t, operationId, { ...base, limit: sampleSize }));
}

/** The first rows of one of the target's lists, which others may be editing. */
export class Sample {
  #hasRested = false;

  private constructor(
    readonly t: Context,
    readonly operationId: string,
    private readonly base: Values,
    private readonly allowance: Allowance,
    public whole: Page,
  ) {}

  static async take(t: Context, operationId: string, base: Values, allowance: Allowance): Promise<Sample> {
    allowance.spend();
    // The run's own writes would have outdated an earlier read.
    const read = t.session.options.write
      ? readPage(t, operationId, { ...base, limit: sampleSize })
      : firstRows(t, operationId, base);
    return new Sample(t, operationId, base, allowance, await read);
  }

  page(query: Values): Promise<Page> {
    this.allowance.spend();
    return readPage(this.t, this.operationId, { ...this.base, ...query });
  }

  async get(operationId: string, args: Values): Promise<unknown> {
    this.allowance.spend();
    return (await this.t.accepted(operationId, args)).json;
  }

  /** Checks a relation to the list. A mismatch counts only if it repeats, with the list the same before and after. */
  async steadily(rule: RuleId, name: string, relation: (whole: Page) => Promise<void>): Promise<void> {
    const { t } = this;
    const entries = t.ledger.mark();
    const holds = async (): Promise<boolean> => {
      entries.erase();
      await attempt(t, rule, name, () => relation(this.whole));
      return !entries.disagreements().some((one) => t.session.isDecisive(one.rule));
    };
    await attempt(t, rule, name, async () => {
      for (let tries = 0; tries < mostTries; tries++) {
        if (await holds()) return;
        entries.erase();
        await this.#rest();
        if (!(await this.#isUnchanged())) continue;
        if (await holds()) return;
        const isUnchanged = await this.#isUnchanged().catch((error: unknown) => {
          entries.erase();
          throw error;
        });
        if (isUnchanged) return;
      }
      entries.erase();
      t.cannotTell('the data kept changing while it was read');
    });
  }

  /** Someone else's write may not have reached every read yet. */
  async #rest(): Promise<void> {
    const { session } = this.t;
    if (this.#hasRested) return;
    await sleep(session.settleSeconds * 1000, undefined, { signal: session.options.signal }).catch(() =>
      session.throwIfStopped(),
    );
    this.#hasRested = true;
  }

  async #isUnchanged(): Promise<boolean> {
    const before = this.whole;
    this.whole = await this.page({ limit: sampleSize });
    const isUnchanged = fingerprint(before) === fingerprint(this.whole);
    this.#hasRested &&= isUnchanged;
    return isUnchanged;
  }
}
