import type fc from 'fast-check';
import type { ContractOperation } from '../checks/contract.ts';
import type { Session } from '../context/session.ts';
import type { TestContext } from '../context/test-context.ts';
import type { Values } from '../http/json.ts';
import type { Exchange, Reply } from '../http/messages.ts';
import { assumed, documented, type StatedRule } from './rule.ts';

/** Where the vendor says what the documented checks demand. */
export interface FuzzSources {
  errors: string;
  lifecycle: string;
  auth: string;
}

// Named as in Schemathesis, where the check is the same.
function checksFor({ errors, lifecycle, auth }: FuzzSources): Record<FuzzCheck, StatedRule> {
  return {
    not_a_server_error: documented(errors, 'A request gets its result or a 4xx, and never causes a 5xx.'),
    status_code_conformance: assumed('Every status is one that the spec declares for the operation.'),
    content_type_conformance: assumed('Every content type is the one that the spec declares.'),
    response_headers_conformance: assumed('Every header that the spec declares has its type.'),
    response_schema_conformance: assumed("Every body fits the spec's schema."),
    negative_data_rejection: assumed("A request that breaks the spec's schema is refused with a 4xx."),
    positive_data_acceptance: assumed("A request that fits the spec's schema is not refused as malformed."),
    use_after_free: documented(lifecycle, 'What was deleted answers 404.'),
    ensure_resource_availability: documented(lifecycle, 'What was created can be read.'),
    ignored_auth: documented(auth, 'A request that succeeds answers 401 with no token, and with a wrong one.'),
    unsupported_method: assumed('A method that the spec does not give a path answers 405, with `Allow`.'),
  };
}

export type FuzzCheck =
  | 'not_a_server_error'
  | `${'status_code' | 'content_type' | 'response_headers' | 'response_schema'}_conformance`
  | 'negative_data_rejection'
  | 'positive_data_acceptance'
  | 'use_after_free'
  | 'ensure_resource_availability'
  | 'ignored_auth'
  | 'unsupported_method';

export function fuzzRules<Api extends string>(
  api: Api,
  sources: FuzzSources,
): Record<`${Api}.fuzz.${FuzzCheck}`, StatedRule> {
  const entries = Object.entries(checksFor(sources)).map(([check, text]) => [`${api}.fuzz.${check}`, text]);
  return Object.fromEntries(entries);
}

/** One check that was made. */
export interface Observation {
  check: FuzzCheck | 'model';
  holds: boolean;
  what: string;
  expected: unknown;
  actual: unknown;
  reply: Exchange | undefined;
  /** The rules of the suite proper that a model charges the failure to. */
  alsoBreaks?: string[];
}

/** How to read and remove what a create has made. */
export interface Lifecycle {
  read: string;
  remove: string;
  /** The arguments of both. Undefined when the create answered with another object, which must be left alone. */
  key(args: Values, made: unknown): Values | undefined;
  readOptions?: Values;
  removeOptions?: Values;
  /** A write may take `settleSeconds` to show. */
  settles?: boolean;
}

/** Sequences of calls whose results a model predicts. Their rule is `<api>.fuzz.model`. */
export interface Sequences {
  needs: string[][];
  steps(t: TestContext): fc.Arbitrary<unknown[]>;
  /** Takes the steps on fresh things, and enters each comparison with the model in the ledger. */
  play(t: TestContext, steps: unknown[]): Promise<void>;
}

/** What an API's field names say, and its schemas do not. */
export interface FieldNames {
  /** Text fields that hold a UUID, though their schema allows any text. */
  uuidFields?: RegExp;
  /** Fields that refer to an existing thing, besides those whose name ends in `Id`, `Ids` or `_id`. */
  referenceFields?: RegExp;
}

/** What the fuzzer must know of an API, to keep generated writes among the run's own things. */
export interface Fuzzing extends FieldNames {
  /** Fields of a write that come from its sample, and are never generated. */
  pinnedFields: string[];
  isSafe?(operation: ContractOperation, session: Session): boolean;
  /** The last word on a generated request. */
  confine(t: TestContext, operation: ContractOperation, args: Values): Promise<Values>;
  /** Keyed by the id of the create operation. */
  lifecycles: Record<string, Lifecycle>;
  callsItMalformed(reply: Reply): boolean;
  sequences?: Sequences;
}
