import type { Discrepancy } from '../context/ledger.ts';
import { poll, settle } from '../context/polling.ts';
import type { TestContext } from '../context/test-context.ts';
import { asBroken, NotTested } from '../http/interruptions.ts';

type Judge = Pick<TestContext, 'ledger' | 'session' | 'isStaged' | 'lastReply' | 'rule'>;

/** The rule that a check tests, or the several that one fault would break at once. */
export type Charge<RuleId extends string = string> = RuleId | RuleId[];

/** Enters one check in the ledger, and says whether it held. */
export function judge(
  t: Judge,
  charge: Charge,
  name: string,
  holds: boolean,
  mismatch: Omit<Discrepancy, 'what'>,
): boolean {
  for (const rule of [charge].flat()) {
    if (holds || t.isStaged) t.ledger.held.push({ rule, name });
    else t.ledger.disagreements.push({ rule, name, mismatch: { what: name, ...mismatch }, reply: t.lastReply });
  }
  return holds || t.isStaged;
}

/** Runs a part of a scenario that may make checks of its own. If it cannot go on, only that part ends. */
export async function attempt<Value>(
  t: Judge,
  charge: Charge,
  name: string,
  part: () => Promise<Value>,
): Promise<Value | undefined> {
  const rules = [charge].flat();
  try {
    return await part();
  } catch (error) {
    if (error instanceof NotTested) t.ledger.gaps.push(...rules.map((rule) => ({ rule, error })));
    else {
      const { mismatch, reply } = asBroken(error, t.lastReply);
      t.ledger.disagreements.push(...rules.map((rule) => ({ rule, name, mismatch, reply })));
    }
    return undefined;
  }
}

/** The same for a part that is one check, written with the assertions of a plain case. */
export function check<Value>(
  t: Judge,
  charge: Charge,
  name: string,
  part: () => Promise<Value>,
): Promise<Value | undefined> {
  return attempt(t, charge, name, async () => {
    const value = await part();
    t.ledger.held.push(...[charge].flat().map((rule) => ({ rule, name })));
    return value;
  });
}

/**
 * Repeats reads and their checks until they hold, or until the last write has had its time to show. Only the last
 * round stays in the ledger. It does not wait for a check that cannot fail the run, or that has been waited for in vain.
 */
export async function settled<Value>(t: Judge, readAndJudge: () => Promise<Value>): Promise<Value> {
  const { session } = t;
  const round = t.ledger.mark();
  const awaited = (): string[] =>
    round
      .disagreements()
      .filter(({ rule, name }) => session.isWorthWaitingFor(rule, name))
      .filter(({ mismatch }) => !mismatch.isLoss || session.reads.late > 0)
      .map(({ name }) => name);
  const read = (): Promise<Value> => {
    round.erase();
    return readAndJudge();
  };
  const secondsLeft = (session.lastWriteAt - performance.now()) / 1000 + session.settleSeconds;
  const value = await poll(t, read, () => awaited().length === 0, secondsLeft);
  for (const name of awaited()) session.awaitedInVain.add(name);
  return value;
}

/** On a target that has been slow to show a write, waits until whatever was just sent, and refused, would show too. */
export async function outwaitLag(t: Judge): Promise<void> {
  if (t.session.reads.late === 0) return;
  t.session.lastWriteAt = performance.now();
  await settle(t);
}
