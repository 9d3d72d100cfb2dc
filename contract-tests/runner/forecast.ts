import { apiOf } from '../rules/index.ts';
import { buildRequest, tokenNameOf } from './call.ts';
import type { Case } from './case.ts';
import { type Channel, restChannel } from './channels.ts';
import { exampleArguments, exampleReply } from './examples.ts';
import { documentedLimit } from './pacer.ts';
import { Probe } from './probe.ts';
import { Session } from './session.ts';

/** Counts the calls that the cases make with the main Brainfish token, by running them on the spec's examples. */
async function countCalls({ options }: Session, cases: Case[]): Promise<number> {
  const rehearsal = new Session({ ...options, prism: {} });
  let calls = 0;
  const channel: Channel = async (operation, call, expected) => {
    // A collection counts twice, for its delete.
    if (tokenNameOf(operation, call) === 'brainfish') calls += call.operationId === 'createCollection' ? 2 : 1;
    const request = buildRequest(options.url, options.inputs, operation, {
      ...call,
      args: exampleArguments(operation),
    });
    return { ...exampleReply(operation, request, expected), source: 'example' };
  };
  for (const testCase of cases.filter(({ rule }) => apiOf(rule) !== 'orchestration')) {
    // A case that needs more than examples stops early, and is counted as far as it got.
    await testCase.run(new Probe(rehearsal, testCase, channel)).catch(() => undefined);
  }
  return calls;
}

/** MCP states no limit, so a run of MCP alone asks the REST API. False when there is none, as on a gateway. */
async function learnsLimitOverRest(session: Session): Promise<boolean> {
  const call = { operationId: 'validateToken', args: {} };
  const reply = await restChannel(session)(session.contract.operation(call.operationId), call).catch(() => undefined);
  return reply?.status === 200;
}

/** Says how long the target's rate limit will make the run, if it has one. */
export async function forecast(session: Session, cases: Case[], fuzzedCalls: number): Promise<string | undefined> {
  const apis = cases.map(({ rule }) => apiOf(rule));
  const isUnstated = apis.includes('mcp') && !apis.includes('brainfish') && !(await learnsLimitOverRest(session));
  const limit = isUnstated ? documentedLimit : session.pacer.limitOf('brainfish');
  if (limit === undefined) return undefined;
  const calls = (await countCalls(session, cases)) + fuzzedCalls;
  const minutes = calls < limit ? 0 : Math.round(calls / limit);
  const duration = minutes === 0 ? 'less than a minute' : `about ${minutes} minute${minutes === 1 ? '' : 's'}`;
  return isUnstated
    ? `The target states no rate limit. This run needs about ${calls} calls, which take ${duration} at the vendor's ${limit} a minute.`
    : `The target allows ${limit} Brainfish requests a minute. This run needs about ${calls}, so it will take ${duration}.`;
}
