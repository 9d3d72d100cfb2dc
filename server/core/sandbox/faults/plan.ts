import { type DocumentedError, documentedErrors } from '../../../../openapi/lib/operations.ts';
import type { Values } from '../../../../sdk/core/values.ts';
import { invalidField } from '../../basics/errors.ts';
import type { KnownOperation } from '../operations.ts';
import type { Schemas } from '../types.ts';
import { OperationArguments } from './arguments.ts';
import { checkAgainstSpec, checkSendable, eventsOf } from './scripted.ts';

export type Fault = Schemas['Fault'];
export type GatewayStatus = NonNullable<Fault['gateway']>;

/** A fault that has been checked against its operation. */
export interface Plan {
  fault: Fault;
  arguments: OperationArguments;
  /** The fault's own, and the form of answer that it implies. */
  match: Values;
  error?: DocumentedError;
  gateway?: GatewayStatus | undefined;
}

/** The field that changes how a stream is sent, if the fault has one. */
function streamFieldOf({ chunkDelayMs, splitEvents }: Fault): string | undefined {
  if (chunkDelayMs !== undefined) return 'chunkDelayMs';
  return splitEvents ? 'splitEvents' : undefined;
}

function checkCombination(fault: Fault, { operation }: KnownOperation): void {
  const { code, status, gateway, respond, drop, offContract, delayMs } = fault;
  const streamField = streamFieldOf(fault);
  const ownDrop = gateway && drop === 'after' ? undefined : drop;
  const outcomes = Object.entries({ 'code or status': code ?? status, gateway, respond, drop: ownDrop });
  const [first, second] = outcomes.filter(([, value]) => value !== undefined).map(([name]) => name);
  if (second) throw invalidField(second, `cannot go with ${first}`);
  if ((first ?? delayMs ?? streamField) === undefined) {
    throw invalidField('body', 'needs code, status, gateway, respond, drop, delayMs, chunkDelayMs or splitEvents');
  }
  if (offContract && !respond) throw invalidField('offContract', 'can go only with respond');
  if (streamField && !operation['x-events']) {
    throw invalidField(streamField, `needs a stream of events, which ${operation.operationId} does not have`);
  }
}

function errorOf({ code, status, gateway }: Fault, known: KnownOperation): Pick<Plan, 'error' | 'gateway'> {
  if (code === undefined && status === undefined) return { gateway };
  const errors = documentedErrors(known.contract.spec, known.operation);
  const fitting = errors.filter(
    (error) => (code ?? error.name) === error.name && (status ?? error.status) === error.status,
  );
  // A status alone means its first example. A code alone means its own status: 422 rather than 413 or 415.
  const error = status === undefined ? fitting.at(-1) : fitting[0];
  if (error) return { error };
  if (code === undefined && (status === 502 || status === 503)) return { gateway: status };
  const statuses = errors.filter(({ name }) => name === code).map((candidate) => candidate.status);
  if (statuses.length > 0) throw invalidField('status', `must be ${statuses.join(' or ')} for ${code}, or left out`);
  const allowed = errors.map((candidate) => `${candidate.name} (${candidate.status})`).join(', ');
  throw invalidField(
    code === undefined ? 'status' : 'code',
    `is not an error of ${known.operation.operationId}, which has: ${allowed}`,
  );
}

/** Whether the fault is for calls that ask for a stream, or for those that ask for JSON. Undefined when for both. */
function needsStream(fault: Fault, known: KnownOperation): boolean | undefined {
  const { respond, offContract, code, status, gateway, drop } = fault;
  const streamField = streamFieldOf(fault);
  if (respond && eventsOf(respond, known)) return true;
  if (!streamField) return respond && respond.status < 400 && !offContract ? false : undefined;
  if ((respond ?? code ?? status ?? gateway) === undefined && drop !== 'before') return true;
  throw invalidField(streamField, 'cannot go with an outcome that has no events');
}

function matchOf(fault: Fault, known: KnownOperation): Values {
  const { match = {} } = fault;
  const [streamSwitch, isStream] = [known.operation['x-stream-switch'], needsStream(fault, known)];
  if (!streamSwitch || isStream === undefined) return match;
  if ((match[streamSwitch] ?? isStream) !== isStream) {
    throw invalidField(
      `match.${streamSwitch}`,
      `must be ${isStream}, since this answer is ${isStream ? 'a stream' : 'JSON'}`,
    );
  }
  return { ...match, [streamSwitch]: isStream };
}

/** Refuses a fault that does not fit its operation, with the field and the cause. */
export function planFor(fault: Fault, known: KnownOperation): Plan {
  const { match = {}, respond, offContract } = fault;
  checkCombination(fault, known);
  const operationArguments = new OperationArguments(known);
  operationArguments.check(match);
  if (respond) checkSendable(respond);
  if (respond && !offContract) checkAgainstSpec(respond, known);
  return { fault, arguments: operationArguments, ...errorOf(fault, known), match: matchOf(fault, known) };
}
