import { groupsOf } from '../groups.ts';
import type { RunRecord } from '../run.ts';
import { crashOnError, ignoredRefusal } from './errors.ts';
import { misreadField, placeholder } from './fields.ts';
import { firstPageOnly } from './pages.ts';
import { lostInBetween } from './replacements.ts';
import { badSecret, ignoredSwitch, misjudgedUpdate, secretLeftMissing } from './servers.ts';
import { garbledAnswer, keptFailedAnswer } from './streams.ts';
import { needsRetryAfter, noTimeLimit, waitsOutRateLimit } from './waits.ts';
import type { Evidence, SweepWarning } from './warning.ts';

const checks = [
  noTimeLimit,
  firstPageOnly,
  misreadField,
  placeholder,
  ignoredSwitch,
  misjudgedUpdate,
  badSecret,
  garbledAnswer,
  ignoredRefusal,
];
const checksOfTrials = [lostInBetween, secretLeftMissing, keptFailedAnswer, crashOnError];

/** Gathers a sweep's warnings. */
export class Warnings {
  readonly #found: SweepWarning[] = [];
  /** By the form of the call, a run in which the job waited out a 429. */
  readonly #rateLimited = new Map<string | undefined, RunRecord>();

  constructor(private readonly evidence: Evidence) {}

  noteTrial(run: RunRecord): void {
    for (const check of checksOfTrials) this.#found.push(...check(run, this.evidence));
    if (waitsOutRateLimit(run)) this.#rateLimited.set(run.hits[0]?.form, run);
  }

  /** It runs the job a few times more, one run at a time. */
  async list(): Promise<SweepWarning[]> {
    const found = [...this.#found];
    for (const check of checks) found.push(...(await check(this.evidence)));
    for (const run of this.#rateLimited.values()) found.push(...(await needsRetryAfter(this.evidence, run)));
    return [...groupsOf(found, ({ message }) => message).values()].map(([first]) => first);
  }
}
