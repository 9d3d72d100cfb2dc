import { buildRequest, tokenNameOf } from '../checks/call.ts';
import type { Dialect } from '../checks/dialect.ts';
import { exampleArguments, exampleReply } from '../checks/examples.ts';
import type { Channel } from '../context/options.ts';
import { Session } from '../context/session.ts';
import { TestContext } from '../context/test-context.ts';
import { NotTested } from '../http/interruptions.ts';
import type { Case } from '../suite/case.ts';
import { wayFor } from './obstacles.ts';

/** Counts the calls that the cases make with the main token, by running them on the spec's examples. */
async function countCalls(session: Session, dialect: Dialect, cases: Case[]): Promise<number> {
  const { contract, options, inputs, kind, scope } = session;
  const transport = (): Promise<never> => Promise.reject(new NotTested('a rehearsal sends nothing'));
  const adapter = { transport, ...(kind && { kind }) };
  const rehearsal = new Session(contract, { ...options, inputs, adapter, settleSeconds: 0 }, scope);
  let calls = 0;
  const call: Channel = async (operation, sent, expected) => {
    // What is made counts twice, for its removal.
    const isRemovedLater = !expected && dialect.resources?.some(({ create }) => create === sent.operationId);
    if (tokenNameOf(operation, sent) === dialect.mainToken) calls += isRemovedLater ? 2 : 1;
    const request = buildRequest(options.url, inputs, operation, { ...sent, args: exampleArguments(operation) });
    return { ...exampleReply(operation, request, expected), source: 'rehearsal' };
  };
  // The cases of one scenario share its script.
  for (const testCase of new Map(cases.map((one) => [one.run, one])).values()) {
    const t = new TestContext(rehearsal, wayFor(testCase, session) ?? testCase, {
      call,
      requireServed: async () => {},
    });
    // A case that needs more than examples stops early, and is counted as far as it got.
    await testCase.run(t).catch(() => undefined);
  }
  return calls;
}

/** Says how long an API's rate limit will make the run, if it has one. */
export async function forecast(
  session: Session,
  dialect: Dialect,
  cases: Case[],
  fuzzedCalls: number,
): Promise<string | undefined> {
  const stated = session.pacer.limitOf(dialect.mainToken);
  // The reference server states its limit whenever it has one.
  const limit = stated ?? (session.kind?.isReference ? undefined : dialect.requestsPerMinute);
  if (limit === undefined || cases.length + fuzzedCalls === 0) return undefined;
  const calls = (await countCalls(session, dialect, cases)) + fuzzedCalls;
  const minutes = calls < limit ? 0 : Math.round(calls / limit);
  const duration = minutes === 0 ? 'less than a minute' : `about ${minutes} minute${minutes === 1 ? '' : 's'}`;
  return stated === undefined
    ? `The target states no rate limit. This run needs about ${calls} ${dialect.title} requests, which take ${duration} at the vendor's ${limit} a minute.`
    : `The target allows ${limit} ${dialect.title} requests a minute. This run needs about ${calls}, so it will take ${duration}.`;
}
