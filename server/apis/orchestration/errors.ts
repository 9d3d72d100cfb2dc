import type { DocumentedError } from '../../../openapi/lib/operations.ts';
import { errorStatuses } from '../../../sdk/generated/orchestration/error-statuses.ts';
import type { components } from '../../../sdk/generated/orchestration/schema.ts';
import {
  type FieldIssue,
  HttpError,
  InvalidRequest,
  type Refusal,
  ServerBusy,
  VerbatimError,
} from '../../core/basics/errors.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { Reply } from '../../core/handlers.ts';

type ErrorCode = components['schemas']['OrchestrationErrorCode'];

export function refuse(code: ErrorCode, message: string): HttpError {
  // This stops compiling if the spec gives a code a second status.
  const [status]: readonly [number] = errorStatuses[code];
  return new HttpError(status, message, code);
}

export class RevisionConflict extends HttpError {
  readonly revisions: { expected: number; current: number };

  constructor(expected: number, current: number) {
    super(errorStatuses.revision_conflict[0], 'The agent has changed since it was read', 'revision_conflict');
    this.revisions = { expected, current };
  }
}

const resourceByParameter = {
  orchestration_id: 'Orchestration',
  agent_id: 'Agent',
  group_id: 'Group',
  name: 'MCP server',
  connection: 'Connection',
} as const;

type Resource = (typeof resourceByParameter)[keyof typeof resourceByParameter] | 'Template';

export function notFound(resource: Resource): HttpError {
  return new HttpError(404, `${resource} not found`);
}

function isMalformedId({ place, keyword }: FieldIssue): boolean {
  return (place === 'path' && keyword !== 'encoding') || (place === 'query' && keyword === 'format');
}

function fromInvalidRequest({ issues }: InvalidRequest, operationId: string | undefined): HttpError {
  // A malformed id must get what an unknown one gets: the body's 400 if there is one, and else the 404.
  const others = issues.filter((issue) => !isMalformedId(issue));
  if (others.length === 0) {
    const malformed = Object.entries(resourceByParameter).find(([name]) => issues.some(({ field }) => field === name));
    return notFound(malformed?.[1] ?? 'MCP server');
  }
  const serverName = operationId === 'createMcpServer' ? /^name$/ : /^mcp_servers\[\d+\]\.name$/;
  const badName = others.find(({ field, keyword }) => keyword === 'pattern' && serverName.test(field));
  if (!badName) return refuse('invalid_value', new InvalidRequest(others).message);
  return refuse(
    'invalid_name',
    `${badName.field} must be 1 to 64 letters, digits, '.', '_' or '-', starting with a letter or digit`,
  );
}

function inOwnTerms(refusal: Refusal, { operation }: Exchange): HttpError {
  if (refusal instanceof InvalidRequest) return fromInvalidRequest(refusal, operation?.operationId);
  return refusal instanceof ServerBusy ? refuse('origin_unavailable', refusal.message) : refusal;
}

export function renderError(refusal: Refusal, exchange: Exchange): Reply {
  const { status, code, message } = inOwnTerms(refusal, exchange);
  const revisions = refusal instanceof RevisionConflict && refusal.revisions;
  // This API has no 429. A 413 with Retry-After is HTTP's own way to say that a body is too large for now.
  return { status: status === 429 ? 413 : status, body: { detail: code ? { code, message, ...revisions } : message } };
}

export function refusalLike({ status, value }: DocumentedError, issue: FieldIssue | undefined): Refusal {
  const { detail } = value as { detail: string | { code: string; message: string } | unknown[] };
  if (typeof detail === 'string') return new HttpError(status, detail);
  // Only the vendor's server gives a list as `detail`, so `renderError` cannot.
  if (Array.isArray(detail)) {
    const own = issue && [{ loc: [issue.place, issue.field], msg: 'Input is not valid', type: 'value_error' }];
    return new VerbatimError(status, { body: { detail: own ?? detail } });
  }
  const message = issue && detail.code === 'invalid_value' ? new InvalidRequest([issue]).message : detail.message;
  return new HttpError(status, message, detail.code);
}
