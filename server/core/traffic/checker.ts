import { isReadOnly, type Operation } from '../../../openapi/lib/operations.ts';
import type { Contract } from '../contract.ts';
import { withoutDoubledSlash } from '../route-table.ts';
import { Coverage, errorCodeIn } from './coverage.ts';
import { credentialHeaders, credentialsIn, isRecognizable, missingCredential } from './credentials.ts';
import { fingerprintOf } from './fingerprint.ts';
import {
  type Problem,
  parseBody,
  pathProblems,
  type RoutedRequest,
  requestProblems,
  unitProblems,
} from './invalid-requests.ts';
import { Retries } from './retries.ts';
import { Tally } from './tally.ts';
import type { Ending, FindingKind, Mistake, RecordedExchange, SentBody, SentRequest, TrafficReport } from './types.ts';
import { type UnknownName, UnknownNames } from './unknown-names.ts';
import { UnknownRoutes } from './unknown-routes.ts';

/** A request with this header arranges a test's data, and is not the app's. */
export const setUpHeader = 'brainkit-set-up';

// With another of these, a request is another request.
const decidingHeaders = ['accept', 'content-encoding', 'content-type', 'if-match'];

/** What a request shows before it is answered. It does not hold the body. */
export interface Inspection {
  request: RoutedRequest;
  unknownNames: UnknownName[];
  /** What is wrong, though the schema allows it. */
  problems: Problem[];
  /** Undefined if the body is not known. */
  fingerprint: number | undefined;
}

export function isSetUp({ headers }: SentRequest): boolean {
  return headers[setUpHeader]?.toString().toLowerCase() === 'true';
}

export function notTheVendors({ operationId }: Operation): string {
  return `${operationId} is not in the vendor's API. Only the reference server has it`;
}

const pathOf = (target: string): string => withoutDoubledSlash(target.replace(/[?#].*/s, ''));

/**
 * Turns a client's exchanges into findings and coverage. It keeps no body and no credential, and its memory is bounded.
 * A recording goes through `add`. A server, which sees a request before its end, uses the steps that `add` is made of.
 */
export class TrafficChecker {
  #tally = new Tally();
  #coverage = new Coverage();
  readonly #retries = new Retries();
  readonly #credentialHeaders: string[];
  readonly #decidingHeaders: string[];
  readonly #neverRetried: unknown[];
  #unknownRoutes: UnknownRoutes | undefined;

  /** `add` does not validate a body that `isKnownToFit` its operation's schema, and so compiles no validator for it. */
  constructor(
    private readonly contracts: Contract[],
    private readonly isKnownToFit?: (operationId: string, body: unknown) => boolean,
  ) {
    const specs = contracts.map(({ spec }) => spec);
    this.#credentialHeaders = [...new Set(specs.flatMap(credentialHeaders))];
    this.#decidingHeaders = [...this.#credentialHeaders, ...decidingHeaders];
    this.#neverRetried = specs
      .flatMap(({ components }) => Object.values(components.schemas))
      .flatMap((schema) => schema['x-never-retried'] ?? []);
  }

  /** Add exchanges in the order in which they began, or ended. Gives the request with its operation, if it has one. */
  add(exchange: RecordedExchange): RoutedRequest | undefined {
    const request = this.route(exchange);
    if (isSetUp(exchange)) this.forgetFailures();
    else if (!request) this.addUnknownRoute(exchange);
    else {
      const body = exchange.body === undefined ? undefined : parseBody(exchange.body, request);
      const inspection = this.inspect(request, body);
      const fits = body && 'value' in body && this.isKnownToFit?.(request.operation.operationId, body.value);
      this.validate(request, fits ? undefined : body);
      this.record(inspection, exchange);
    }
    return request;
  }

  /** Counts a mistake that the caller has found, such as a server's. */
  note(mistake: Mistake): void {
    this.#tally.add(mistake);
  }

  report(): TrafficReport {
    return { findings: this.#tally.list(), operations: this.#coverage.list() };
  }

  clear(): void {
    this.#tally = new Tally();
    this.#coverage = new Coverage();
    this.forgetFailures();
  }

  /** No later request counts as a retry of an earlier one. For when the server has changed, or another run begins. */
  forgetFailures(): void {
    this.#retries.forget();
  }

  route({ method, target, headers, isSanitized }: SentRequest): RoutedRequest | undefined {
    const path = pathOf(target);
    for (const contract of this.contracts) {
      const operation = contract.routes.lookUp(method, path);
      if (operation) return { method, target, headers, isSanitized, path, contract, operation };
    }
    return undefined;
  }

  credentialsIn({ headers }: SentRequest): string[] {
    return credentialsIn(headers, this.#credentialHeaders);
  }

  describeUnknownRoute({ method, target }: SentRequest): string {
    this.#unknownRoutes ??= new UnknownRoutes(this.contracts);
    return this.#unknownRoutes.describe(method, pathOf(target));
  }

  addUnknownRoute(request: SentRequest): void {
    const message = this.describeUnknownRoute(request);
    this.note({ side: 'client', kind: 'unknown-route', operationId: null, field: null, message });
  }

  /** Counts nothing. Call it before a validator fills in the body's defaults. The body is undefined if it is not known. */
  inspect(request: RoutedRequest, body: SentBody | undefined): Inspection {
    const { contract, operation, method, target, headers } = request;
    if (operation['x-passthrough']) return { request, unknownNames: [], problems: [], fingerprint: undefined };
    const value = body && 'value' in body ? body.value : undefined;
    const credentials = (): string[] => this.credentialsIn(request).filter(isRecognizable);
    const schema = operation.requestBody ? contract.bodySchema(operation) : { properties: {} };
    const names = new UnknownNames(operation, schema, credentials);
    names.searchQuery(target);
    names.searchBody(value);
    const deciding = Array.from(this.#decidingHeaders, (name) => headers[name]);
    const isKnown = !operation.requestBody || (body && 'value' in body);
    const fingerprint = isKnown ? fingerprintOf([method, target, deciding, value]) : undefined;
    return { request, unknownNames: names.found, problems: unitProblems(operation, value), fingerprint };
  }

  /** Counts the ways in which a request breaks the spec. A server skips this for one that its validator has passed. */
  validate(request: RoutedRequest, body: SentBody | undefined): void {
    if (!request.operation['x-passthrough']) this.#blameFields(request, requestProblems(request, body));
  }

  /** Counts the call, what `inspect` found, and what its ending shows. */
  record({ request, unknownNames, problems, fingerprint }: Inspection, ending: Ending): void {
    const { contract, operation } = request;
    const { startedAt, endedAt, clientTime, response } = ending;
    if (operation['x-origin'] !== 'vendor') this.#blame(operation, 'not-the-vendors', null, notTheVendors(operation));
    for (const name of unknownNames) {
      this.#blameFields(request, [name], name.isRefused ? 'invalid-request' : 'unknown-field');
    }
    this.#blameFields(request, problems);
    if (response && response.status >= 400) this.#blameFields(request, pathProblems(request));
    const missing = response?.status === 401 && missingCredential(contract.spec, operation, request);
    if (missing) {
      const problem = `header is required${missing === 'authorization' ? ', as Bearer and a token' : ''}`;
      this.#blameFields(request, [{ field: missing, problem }]);
    }
    const outcome = this.#coverage.add(contract.spec, operation, response);
    const isNeverRetried = this.#neverRetried.includes(errorCodeIn(response?.body));
    const isRead = isReadOnly(operation);
    this.#retries.add(
      { startedAt, endedAt, clientTime, response, fingerprint, isRead, outcome, isNeverRetried },
      (kind, problem) => this.#blame(operation, kind, null, `${operation.operationId} was sent again ${problem}`),
    );
  }

  #blameFields({ operation }: RoutedRequest, problems: Problem[], kind: FindingKind = 'invalid-request'): void {
    for (const { field, problem } of problems) this.#blame(operation, kind, field, `${field} ${problem}`);
  }

  #blame({ operationId }: Operation, kind: FindingKind, field: string | null, message: string): () => void {
    return this.#tally.add({ side: 'client', kind, operationId, field, message });
  }
}
