import { httpMethods } from '../../openapi/document.ts';
import { ownSample } from '../cases/samples.ts';
import type { FuzzCheck } from '../rules/fuzz.ts';
import type { Values } from '../runner/call.ts';
import type { Aspect } from '../runner/conformance.ts';
import type { ContractOperation } from '../runner/contract.ts';
import { at, type Reply } from '../runner/http.ts';
import type { Probe } from '../runner/probe.ts';
import { codeIn } from '../runner/refusals.ts';
import { argumentsOf, type Draft, isValidRequest } from './requests.ts';

/** One check that was made. */
export interface Observation {
  check: FuzzCheck | 'model';
  holds: boolean;
  what: string;
  expected: unknown;
  actual: unknown;
  reply: Pick<Reply, 'request'> | undefined;
}

const conformanceChecks: [FuzzCheck, Aspect[]][] = [
  ['status_code_conformance', ['status', 'code']],
  ['content_type_conformance', ['content type']],
  ['response_headers_conformance', ['headers']],
  ['response_schema_conformance', ['body']],
];

interface Lifecycle {
  read: string;
  remove: string;
  key(args: Values, made: unknown): Values;
}

function byId(noun: string, idArgument: string): [string, Lifecycle] {
  const key = (_args: Values, made: unknown): Values => ({ [idArgument]: at(made, 'data', 'id') ?? at(made, 'id') });
  return [`create${noun}`, { read: `get${noun}`, remove: `delete${noun}`, key }];
}

// A server has no GET of its own, so an update of nothing reads it.
const lifecycles = new Map<string, Lifecycle>([
  [
    'createMcpServer',
    {
      read: 'updateMcpServer',
      remove: 'deleteMcpServer',
      key: ({ orchestration_id, name }) => ({ orchestration_id, name }),
    },
  ],
  byId('Orchestration', 'orchestration_id'),
  byId('Agent', 'agent_id'),
  byId('Collection', 'id'),
  byId('Document', 'id'),
]);

function observe(check: FuzzCheck, what: string, reply: Reply, holds: boolean, expected: string): Observation {
  return { check, holds, what, expected, actual: `${reply.status} ${reply.text}`, reply };
}

async function lifecycleChecks(t: Probe, operationId: string, args: Values, made: unknown): Promise<Observation[]> {
  const lifecycle = lifecycles.get(operationId);
  // A create that answers with some other object must not get that object deleted.
  const mark = ['collectionId', 'name', 'title'].find((field) => typeof args[field] === 'string');
  const isOwn = mark !== undefined && (at(made, 'data', mark) ?? at(made, mark)) === args[mark];
  if (!lifecycle || !isOwn) return [];
  const key = lifecycle.key(args, made);
  const read = (): Promise<Reply> => t.send({ operationId: lifecycle.read, args: key });
  const before = await read();
  const available = observe(
    'ensure_resource_availability',
    `${lifecycle.read} after ${operationId}`,
    before,
    before.status === 200,
    '200',
  );
  const removal = await t.send({
    operationId: lifecycle.remove,
    args: { ...key, ...(operationId === 'createDocument' && { permanent: true }) },
  });
  if (removal.status >= 300) return [available];
  const after = await read();
  return [
    available,
    observe('use_after_free', `${lifecycle.read} after ${lifecycle.remove}`, after, after.status === 404, '404'),
  ];
}

async function authChecks(t: Probe, operationId: string, args: Values): Promise<Observation[]> {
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
export async function checkDraft(t: Probe, operation: ContractOperation, draft: Draft): Promise<Observation[]> {
  const { operationId } = operation;
  const args = await argumentsOf(t, operation, draft);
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
  const isCalledMalformed = status === 422 || codeIn(json) === 'invalid_value';
  if (isValid && draft.pathValue === undefined)
    observations.push(observe('positive_data_acceptance', what, reply, !isCalledMalformed, 'not refused as malformed'));
  if (isValid === false) observations.push(observe('negative_data_rejection', what, reply, status >= 400, 'a 4xx'));
  if (status >= 300) return observations;
  observations.push(...(await lifecycleChecks(t, operationId, args, json)));
  return draft.triesAuth ? [...observations, ...(await authChecks(t, operationId, args))] : observations;
}

/** Tries the methods that a path lacks. One that names nothing of the run's own gets only a GET. */
export async function checkMethods(t: Probe, { operationId, path }: ContractOperation): Promise<Observation[]> {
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
      args: await ownSample(t, operationId),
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
