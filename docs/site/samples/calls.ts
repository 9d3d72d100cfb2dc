import type { OpenApiDocument, SetUpCall } from '../../../openapi/lib/document.ts';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listOperations, type Operation } from '../../../openapi/lib/operations.ts';
import { sampleRequest, sampleToken } from '../../../openapi/lib/samples.ts';

/** A value that an earlier call of the same sample gave. */
export class Kept {
  constructor(readonly name: string) {}
}

/** One request of a sample, in no language yet. */
export interface Call {
  spec: OpenApiDocument;
  operation: Operation;
  /** By name. Any of them may be `Kept`. */
  parameters: Record<string, unknown>;
  body: object | undefined;
  /** Empty to send none. */
  token: string | Kept | undefined;
  contentType?: string;
  note?: string;
  keep?: SetUpCall['keep'];
}

export type CallChanges = Partial<Omit<Call, 'spec' | 'operation'>>;

export function isControl({ path }: Operation): boolean {
  return path.startsWith('/sandbox/');
}

/** The operation's first example, with changes. */
export function callOf(spec: OpenApiDocument, operation: Operation, changes: CallChanges = {}): Call {
  const sample = sampleRequest(spec, operation);
  return {
    ...changes,
    spec,
    operation,
    parameters: { ...sample.parameters, ...changes.parameters },
    body: changes.body ?? sample.body,
    token: changes.token ?? sampleToken(spec, operation),
  };
}

function setUpCallOf(ownSpec: OpenApiDocument, { operationId, ...changes }: SetUpCall): Call {
  const isNamed = (operation: Operation): boolean => operation.operationId === operationId;
  const spec = listOperations(ownSpec).some(isNamed) ? ownSpec : loadSpec('sandbox');
  const operation = listOperations(spec).find(isNamed);
  if (!operation) throw new Error(`A set-up names ${operationId}, which is not an operation`);
  return callOf(spec, operation, changes);
}

/** A switch that stayed off would break every sample that the reader runs next. */
function switchingBack({ spec, operation, body = {} }: Call): Call[] {
  if (operation.operationId !== 'updateSettings') return [];
  const defaults = Object(operation.responses['200']?.content?.['application/json']?.examples.defaults).value;
  const restored = Object.fromEntries(Object.keys(body).map((name) => [name, defaults[name]]));
  return [callOf(spec, operation, { note: 'Put the switch back', body: restored })];
}

/** The set-up, the call and any clean-up. What a set-up call keeps replaces the samples' own values after it. */
export function withSetUp(call: Call, setUp: SetUpCall[] = []): Call[] {
  const before = setUp.map((step) => ({ step, call: setUpCallOf(call.spec, step) }));
  const kept = new Set<string>();
  const usingKept = (using: Call, fixed: object = {}): Call => {
    const names = Object.keys(using.parameters).filter((name) => kept.has(name) && !(name in fixed));
    const used = {
      ...using,
      parameters: { ...using.parameters, ...Object.fromEntries(names.map((name) => [name, new Kept(name)])) },
      token: kept.has('token') ? new Kept('token') : using.token,
    };
    for (const name of Object.keys(using.keep ?? {})) kept.add(name);
    return used;
  };
  return [
    ...before.map((entry) => usingKept(entry.call, entry.step.parameters)),
    usingKept(setUp.length > 0 ? { ...call, note: call.operation.summary } : call),
    ...before.flatMap((entry) => switchingBack(entry.call)),
  ];
}
