import { jsonContent } from '../../../openapi/lib/operations.ts';
import { relayedCall } from '../../apis/orchestration/cases/proxy.ts';
import { buildRequest, type Call } from '../../engine/checks/call.ts';
import { violationsOf } from '../../engine/checks/conformance.ts';
import type { ContractOperation } from '../../engine/checks/contract.ts';
import { exampleArguments, exampleValue, expectedError } from '../../engine/checks/examples.ts';
import { Session } from '../../engine/context/session.ts';
import { TestContext } from '../../engine/context/test-context.ts';
import { eventStreamType } from '../../engine/http/event-stream.ts';
import { type HttpRequest, toReply } from '../../engine/http/messages.ts';
import type { RunOptions } from '../../engine/run/options.ts';
import { untyped } from '../../engine/suite/case.ts';
import type { Prepared } from '../../engine/suite/provocations.ts';
import { suite } from '../../index.ts';
import { preferHeader } from '../prism.ts';
import type { Hooks, Transaction } from './run.ts';

/** Makes the target ready to give a response. Dredd itself sends one and the same request for every status. */
export type Staging = (t: TestContext, operation: ContractOperation, transaction: Transaction) => Promise<Prepared>;

/** On the mock, the `Prefer` header selects the response. */
export const byPreference: Staging = async (_t, operation, { expected }) => [
  exampleArguments(operation),
  { headers: { prefer: preferHeader({ status: Number(expected.statusCode) }) } },
];

// High enough never to be met. A server with no limit leaves out the headers that the spec declares.
const unreachedRateLimit = 1_000_000;

/** Dredd demands every key of the example. This drops the keys that are data, or that only another operation returns. */
function withoutFalseDemands(operationId: string, example: string): string {
  return JSON.stringify(JSON.parse(example), (key, value) => {
    if (key.endsWith('_refs') || key === 'properties' || key === 'metadata') return {};
    return key === 'baseRevision' && operationId === 'suggestNewDocument' ? undefined : value;
  });
}

/** On a sandbox, the response is really caused. */
export const forReal: Staging = async (t, operation, { expected }) => {
  const { operationId, dialect, responses } = operation;
  const { samples, sweepsOf } = suite.profileOf(dialect.name);
  const status = Number(expected.statusCode);
  await t.sandbox.set({ rateLimit: unreachedRateLimit });
  if (status < 400 && operation['x-passthrough']) return untyped(relayedCall)(t, operationId);
  if (expected.body && jsonContent(responses[status])) expected.body = withoutFalseDemands(operationId, expected.body);
  if (status < 400 && operation['x-ends-token']) return [{}, await t.sandbox.asThrowaway()];
  if (status < 400 && samples) return [await samples.own(t, operationId)];
  const provocation = sweepsOf?.(operation)[status];
  if (!provocation) throw new Error(`Nothing provokes ${operationId} ${status}`);
  // Dredd knows only a response's first example, and another may be the one for this error.
  const { example } = expectedError(operation, provocation.error);
  expected.body = JSON.stringify(exampleValue(operation, jsonContent(responses[status]), example));
  return provocation.prepare(t);
};

/** Where a success is either a stream or JSON, Dredd has a transaction for each. The server reads the body, and Prism `Accept`. */
function inExpectedForm(call: Call, { 'x-stream-switch': field }: ContractOperation, { expected }: Transaction): Call {
  if (!field || expected.statusCode !== '200') return call;
  const accept = expected.headers['Content-Type'];
  return { ...call, args: { ...call.args, [field]: accept === eventStreamType }, headers: { ...call.headers, accept } };
}

/**
 * Hooks that set each response up. Dredd then makes its own checks, of the status, the headers and the example's
 * keys. The hooks add a check of the body against the spec's schema, which Dredd never makes.
 */
export function contractHooks(options: RunOptions, stage: Staging): Hooks {
  const session = new Session(suite.contract, options);
  session.kind = { isReference: true, isSandbox: true };
  const needs = [...Object.keys(options.inputs.tokens), ...Object.keys(options.inputs.ids), 'kit'];
  let t: TestContext | undefined;
  let sent: { operation: ContractOperation; request: HttpRequest } | undefined;

  const setUp = async (transaction: Transaction): Promise<void> => {
    const path = transaction.origin.resourceName.replace(/\{\?.*/, '');
    const operation = session.contract.operations.find(
      (known) => known.path === path && known.method === transaction.request.method.toLowerCase(),
    );
    if (!operation) throw new Error(`The spec has no ${transaction.request.method} ${path}`);
    t = new TestContext(session, { effect: 'sandbox', needs }, suite.protocolOf(operation.dialect.name, session));
    const [args, callOptions] = await stage(t, operation, transaction);
    const call = inExpectedForm({ ...callOptions, operationId: operation.operationId, args }, operation, transaction);
    const request = buildRequest('', options.inputs, operation, call);
    sent = { operation, request };
    transaction.fullPath = request.url;
    transaction.request = {
      method: request.method,
      uri: request.url,
      headers: request.headers,
      body: request.body ?? '',
    };
  };

  const validate = async ({ real }: Transaction): Promise<void> => {
    if (!sent) return;
    const reply = toReply(sent.request, real.statusCode, new Headers(real.headers), real.body ?? '');
    // Dredd takes a charset for another content type.
    if (reply.mediaType) real.headers['content-type'] = reply.mediaType;
    const violations = violationsOf(session.contract, sent.operation, reply);
    if (violations.length > 0) throw new Error(violations.map(({ what }) => what).join('; '));
  };

  const tearDown = async (): Promise<void> => {
    const finishing = t?.finish();
    [t, sent] = [undefined, undefined];
    await finishing;
  };

  return { beforeEach: setUp, beforeEachValidation: validate, afterEach: tearDown };
}
