import { relayedCall } from '../cases/orchestration/proxy.ts';
import { type Prepared, provocationOf } from '../cases/provocations.ts';
import { ownSample } from '../cases/samples.ts';
import { buildRequest } from '../runner/call.ts';
import { restChannel } from '../runner/channels.ts';
import { violationsOf } from '../runner/conformance.ts';
import type { ContractOperation } from '../runner/contract.ts';
import { exampleArguments, preferHeader } from '../runner/examples.ts';
import { type HttpRequest, toReply } from '../runner/http.ts';
import { idNames, tokenNames } from '../runner/inputs.ts';
import { messageOf } from '../runner/interruptions.ts';
import type { VerifyOptions } from '../runner/options.ts';
import { Probe } from '../runner/probe.ts';
import { Session } from '../runner/session.ts';
import type { Hooks, Transaction } from './run.ts';

/** Dredd sends one request for every status, so each response is set up here: by `Prefer` on the mock, and for real on a sandbox. */
async function prepare(t: Probe, operation: ContractOperation, status: number): Promise<Prepared> {
  if (t.session.isMock) return [exampleArguments(operation), { headers: { prefer: preferHeader({ status }) } }];
  if (status < 400)
    return operation['x-passthrough']
      ? relayedCall(t, operation.operationId)
      : [await ownSample(t, operation.operationId)];
  const provocation = provocationOf(operation, status);
  if (!provocation) throw new Error(`Nothing provokes ${operation.operationId} ${status}`);
  return provocation.prepare(t);
}

function asHook(work: (transaction: Transaction) => Promise<void>): Parameters<Hooks['beforeEach']>[0] {
  return (transaction, done) => {
    work(transaction)
      .catch((error) => {
        transaction.fail = messageOf(error);
      })
      .then(done);
  };
}

/** Hooks that set each response up, and check its body against the spec, which Dredd does not do. */
export function contractHooks(options: VerifyOptions): (hooks: Hooks) => void {
  const session = new Session(options);
  const channel = restChannel(session);
  let current: { probe: Probe; operation: ContractOperation; request: HttpRequest } | undefined;

  const setUp = async (transaction: Transaction): Promise<void> => {
    const path = transaction.origin.resourceName.replace(/\{\?.*/, '');
    const operation = session.contract.operations.find(
      (known) => known.path === path && known.method === transaction.request.method.toLowerCase(),
    );
    if (!operation) throw new Error(`The spec has no ${transaction.request.method} ${path}`);
    const probe = new Probe(session, { effect: 'sandbox', needs: [...tokenNames, ...idNames, 'kit'] }, channel);
    const [args, callOptions] = await prepare(probe, operation, Number(transaction.expected.statusCode));
    const request = buildRequest('', options.inputs, operation, {
      ...callOptions,
      operationId: operation.operationId,
      args,
    });
    current = { probe, operation, request };
    transaction.fullPath = request.url;
    transaction.request = {
      method: request.method,
      uri: request.url,
      headers: request.headers,
      body: request.body ?? '',
    };
  };

  const validate = async (transaction: Transaction): Promise<void> => {
    if (!current) return;
    const { statusCode, headers, body } = transaction.real;
    const reply = toReply(current.request, statusCode, new Headers(headers), body ?? '');
    // Dredd would demand every key of the example, every optional header, and a content type with no charset.
    transaction.expected = { statusCode: transaction.expected.statusCode, headers: {} };
    const violations = violationsOf(session.contract, current.operation, reply);
    if (violations.length > 0) transaction.fail = violations.map(({ what }) => what).join('; ');
  };

  const tearDown = async (): Promise<void> => {
    const finishing = current?.probe.finish();
    current = undefined;
    await finishing;
  };

  return (hooks) => {
    hooks.beforeEach(asHook(setUp));
    hooks.beforeEachValidation(asHook(validate));
    hooks.afterEach(asHook(tearDown));
  };
}
