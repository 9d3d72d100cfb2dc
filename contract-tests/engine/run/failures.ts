import type { TestContext } from '../context/test-context.ts';
import type { Broken, Mismatch } from '../http/interruptions.ts';
import { type Exchange, type HttpRequest, statusAndBody } from '../http/messages.ts';
import type { Failure } from './results.ts';

type Place = Pick<Failure, 'during' | 'repeat'>;

function describeRequest(t: TestContext, request: HttpRequest): Pick<Failure, 'curl' | 'curlNote'> {
  const { redactor } = t.session;
  const obstacles = [
    ...(t.followsSetUp(request) ? ['it relies on a set-up that has been undone, so use the repeat line'] : []),
    ...redactor.curlObstacles(request),
  ];
  const curlNote = obstacles.length > 0 && `This will not work as it stands: ${obstacles.join('; ')}.`;
  return { curl: redactor.curl(request), ...(curlNote && { curlNote }) };
}

/** An error response that is wrong is one cause, whatever each check expected of it. */
function causeOf(t: TestContext, { what, expected, actual, cause }: Mismatch, reply: Exchange | undefined): string {
  const { status = 0, mediaType, json } = reply ?? {};
  const code = t.session.contract.dialects.map((dialect) => dialect.codeIn(json)).find(Boolean);
  if (status >= 400 && (cause !== undefined || json === undefined)) return `${status} ${code ?? mediaType}`;
  return cause ?? JSON.stringify([what, expected, actual]);
}

/** A failure as reports may show it. */
export function describeFailure(
  t: TestContext,
  place: Place & Pick<Failure, 'rule' | 'case'>,
  { mismatch, reply }: Pick<Broken, 'mismatch' | 'reply'>,
): Failure {
  const { redactor } = t.session;
  return {
    ...place,
    case: redactor.line(place.case),
    what: redactor.line(mismatch.what),
    cause: redactor.line(causeOf(t, mismatch, reply)),
    expected: redactor.line(mismatch.expected),
    actual: redactor.line(mismatch.actual),
    ...(reply?.status && { response: redactor.line(statusAndBody(reply)) }),
    ...(reply && describeRequest(t, reply.request)),
  };
}

/** Each is named by its operation, status and field, which stay the same whichever case meets it. */
export function describeFindings(t: TestContext, place: Place): Failure[] {
  return t.findings.map(({ violation, reply }) =>
    describeFailure(t, { ...place, rule: violation.rule, case: violation.what }, { mismatch: violation, reply }),
  );
}
