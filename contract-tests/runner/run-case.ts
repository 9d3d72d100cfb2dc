import { apiOf, type RuleId } from '../rules/index.ts';
import type { Case, Requirement } from './case.ts';
import { type Channel, mockChannel, restChannel } from './channels.ts';
import type { Reply } from './http.ts';
import { describeInput, inputValue } from './inputs.ts';
import { Broken, CannotRun, type Mismatch, messageOf, NotTested } from './interruptions.ts';
import { toolChannel } from './mcp.ts';
import { Overstep, Probe } from './probe.ts';
import type { CaseResult, Failure } from './results.ts';
import type { Session } from './session.ts';

/** What stands between the case and this target, in words that say what to provide. */
export function obstacleTo({ effect, needs, rule }: Requirement, session: Session): string | undefined {
  const { write, inputs, prism } = session.options;
  if (prism && apiOf(rule) === 'mcp') return 'Prism does not serve MCP';
  const missing = needs.flatMap((need) => {
    if (need === 'kit') return session.hasKit ? [] : ['--kit, as only the reference server is known to have the route'];
    return inputValue(inputs, need) === undefined ? [describeInput(need)] : [];
  });
  if (effect === 'sandbox' && session.kind?.isSandbox === false)
    missing.unshift('a sandbox (brainkit serve --sandbox)');
  if (effect !== 'read' && !write) missing.unshift('--write');
  return missing.length > 0 ? `needs ${missing.join(' and ')}` : undefined;
}

function channelFor(rule: RuleId, session: Session): Channel {
  if (session.isMock) return mockChannel(session);
  return apiOf(rule) === 'mcp' ? toolChannel(session) : restChannel(session);
}

export function describeFailure(
  { redactor }: Session,
  context: Pick<Failure, 'rule' | 'during' | 'repeat'>,
  { what, expected, actual }: Mismatch,
  reply: Pick<Reply, 'request'> | undefined,
): Failure {
  return {
    ...context,
    what: redactor.line(what),
    expected: redactor.line(expected),
    actual: redactor.line(actual),
    ...(reply && { curl: redactor.curl(reply.request) }),
  };
}

/** A script that trips over a response has met a body of the wrong shape. */
export function asBroken(error: unknown, probe: Probe): Broken {
  if (error instanceof CannotRun || error instanceof Overstep) throw error;
  if (error instanceof Broken) return error;
  const actual = `${messageOf(error)}, after ${probe.lastReply?.text ?? 'no response'}`;
  return new Broken({ what: 'the response', expected: 'one that the case can read', actual }, probe.lastReply);
}

/** Only a target that cannot be reached makes a failed undo end the run. Anything else is listed. */
export async function finishQuietly(probe: Probe): Promise<void> {
  await probe.finish().catch((error) => {
    if (error instanceof CannotRun) throw error;
    probe.session.belongings.leave(`a change that could not be undone: ${messageOf(error)}`);
  });
}

export async function runCase(testCase: Case, session: Session): Promise<CaseResult> {
  const { rule, title } = testCase;
  const obstacle = obstacleTo(testCase, session);
  if (obstacle) return { rule, title, outcome: 'not tested', reason: obstacle, failures: [] };

  const probe = new Probe(session, testCase, channelFor(rule, session));
  const context = { during: title, repeat: `--only ${rule}` };
  const result: CaseResult = { rule, title, outcome: 'passed', failures: [] };
  try {
    await testCase.run(probe);
    if (probe.isStaged) result.outcome = 'example';
  } catch (error) {
    if (error instanceof NotTested) {
      Object.assign(result, { outcome: 'not tested', reason: session.redactor.line(error.message) });
    } else {
      const { mismatch, reply } = asBroken(error, probe);
      result.failures.push(describeFailure(session, { ...context, rule }, mismatch, reply));
    }
  } finally {
    await finishQuietly(probe);
  }
  for (const finding of probe.findings) {
    result.failures.push(
      describeFailure(session, { ...context, rule: finding.rule }, finding.violation, finding.reply),
    );
  }
  return result.failures.some((failure) => failure.rule === rule) ? { ...result, outcome: 'failed' } : result;
}
