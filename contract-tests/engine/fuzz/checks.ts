import { httpMethods } from '../../../openapi/lib/document.ts';
import type { Aspect } from '../checks/conformance.ts';
import type { ContractOperation } from '../checks/contract.ts';
import { poll } from '../context/polling.ts';
import type { TestContext } from '../context/test-context.ts';
import { Unavailable } from '../http/interruptions.ts';
import type { Values } from '../http/json.ts';
import { type Reply, statusAndBody } from '../http/messages.ts';
import type { FuzzCheck, Lifecycle, Observation, Sequences } from '../suite/fuzzing.ts';
import { argumentsOf, type Draft, type FuzzedApi, isValidRequest } from './requests.ts';

const conformanceChecks: [FuzzCheck, Aspect[]][] = [
  ['status_code_conformance', ['status', 'code']],
  ['content_type_conformance', ['content type']],
  ['response_headers_conformance', ['headers']],
  ['response_schema_conformance', ['body']],
];

function observe(check: FuzzCheck, what: string, reply: Reply, holds: boolean, expected: string): Observation {
  return { check, holds, what, expected, actual: statusAndBody(reply), reply };
}

async function lifecycleChecks(
  t: TestContext,
  create: string,
  lifecycle: Lifecycle,
  key: Values,
): Promise<Observation[]> {
  const { read, remove, readOptions, removeOptions, settles } = lifecycle;
  const expectRead = async (check: FuzzCheck, after: string, status: number): Promise<Observation> => {
    const send = (): Promise<Reply> => t.send({ operationId: read, args: { ...key, ...readOptions } });
    const reply = await poll(t, send, (answer) => answer.status === status, settles ? undefined : 0);
    return observe(check, `${read} after ${after}`, reply, reply.status === status, String(status));
  };
  const observations: Observation[] = [];
  try {
    observations.push(await expectRead('ensure_resource_availability', create, 200));
    const removal = await t.send({ operationId: remove, args: { ...key, ...removeOptions } });
    if (removal.status < 300) observations.push(await expectRead('use_after_free', remove, 404));
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
  }
  return observations;
}

async function authChecks(t: TestContext, operationId: string, args: Values): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const authorization of [undefined, 'Bearer not_a_real_token']) {
    const reply = await t.send({ operationId, args, as: null, ...(authorization && { headers: { authorization } }) });
    observations.push(
      observe(
        'ignored_auth',
        `${operationId} with ${authorization ? 'a wrong' : 'no'} token`,
        reply,
        reply.status === 401,
        '401',
      ),
    );
  }
  return observations;
}

/** Sends one generated request, with the calls that follow from it, and makes every check that applies. */
export async function checkDraft(
  t: TestContext,
  api: FuzzedApi,
  operation: ContractOperation,
  draft: Draft,
): Promise<Observation[]> {
  const { operationId } = operation;
  const args = await argumentsOf(t, api, operation, draft);
  const findingsBefore = t.findings.length;
  const reply = await t.send({ operationId, args });
  const { status, json, request } = reply;
  const what = `the answer to ${operationId}`;
  const violations = t.findings.slice(findingsBefore).map(({ violation }) => violation);
  const observations = conformanceChecks.map(([check, aspects]): Observation => {
    const violation = violations.find(({ aspect }) => aspects.includes(aspect));
    return { check, holds: !violation, what, expected: undefined, actual: undefined, ...violation, reply };
  });
  observations.push(observe('not_a_server_error', what, reply, status < 500, 'no 5xx'));

  const isValid = isValidRequest(t.session.contract, operation, args, request.body);
  // The API's own rules refuse some requests that fit the schema, but with codes of their own.
  const isCalledMalformed = api.fuzzing.callsItMalformed(reply);
  if (isValid && draft.pathValue === undefined)
    observations.push(observe('positive_data_acceptance', what, reply, !isCalledMalformed, 'not refused as malformed'));
  if (isValid === false) observations.push(observe('negative_data_rejection', what, reply, status >= 400, 'a 4xx'));
  if (status >= 300) return observations;
  const lifecycle = api.fuzzing.lifecycles[operationId];
  const key = lifecycle?.key(args, json);
  if (lifecycle && key) observations.push(...(await lifecycleChecks(t, operationId, lifecycle, key)));
  return draft.triesAuth ? [...observations, ...(await authChecks(t, operationId, args))] : observations;
}

/** Plays one sequence, and gives its first disagreement that can fail a run. */
export async function checkSequence(t: TestContext, sequences: Sequences, steps: unknown[]): Promise<Observation> {
  const entries = t.ledger.mark();
  try {
    await sequences.play(t, steps);
    const decisive = entries.disagreements().filter(({ rule }) => t.session.isDecisive(rule));
    const [{ name, mismatch, reply } = {}] = decisive;
    const what = `${name}, in the sequence ${JSON.stringify(steps)}`;
    const alsoBreaks = [...new Set(decisive.map(({ rule }) => rule))];
    return {
      check: 'model',
      holds: !mismatch,
      what,
      expected: mismatch?.expected,
      actual: mismatch?.actual,
      reply,
      alsoBreaks,
    };
  } finally {
    entries.erase();
    await t.finish();
  }
}

/** Tries the methods that a path lacks, on ids that do not exist. A path with no id gets only a GET. */
export async function checkMethods(
  t: TestContext,
  { samples }: FuzzedApi,
  { operationId, path }: ContractOperation,
): Promise<Observation[]> {
  const segments = path.split('/');
  const couldMatch = (other: string[]): boolean =>
    other.length === segments.length &&
    other.every((segment, index) => segment.startsWith('{') || segment === segments[index]);
  const served = t.session.contract.operations
    .filter((other) => couldMatch(other.path.split('/')))
    .map(({ method }) => method);
  const lacking = httpMethods.filter((method) => !served.includes(method) && (path.includes('{') || method === 'get'));
  const observations: Observation[] = [];
  for (const method of lacking.map((name) => name.toUpperCase())) {
    const reply = await t.send({
      operationId,
      args: await samples.stray(t, operationId),
      body: undefined,
      raw: { method },
    });
    observations.push(
      observe(
        'unsupported_method',
        `${method} ${path}`,
        reply,
        reply.status === 405 && reply.headers.has('allow'),
        '405 with Allow',
      ),
    );
  }
  return observations;
}
