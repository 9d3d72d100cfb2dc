import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import type { Values } from '../http/json.ts';
import type { Reply, ReplyContent } from '../http/messages.ts';
import type { InputEntries, Inputs } from './inputs.ts';

export interface Refusal {
  status: number;
  /** Absent where the envelope has no code. The spec's example is named by the code, or else as the refusal is. */
  code?: string;
}

/** What a vendor promises of one response. It is copied from the vendor's text, and may be less than our spec says. */
export interface PromisedShape {
  rule: string;
  schema: Schema;
}

/** What keeps a client from reading an answer. */
export interface Flaw {
  problem: string;
  /** What came instead. Only this is the server's own text. */
  evidence?: string;
}

/** A kind of thing that a run makes and must remove. Whatever lives inside one goes with it. */
export interface ResourceKind {
  noun: string;
  create: string;
  list: string;
  remove: string;
  nameField: string;
  /** A further field that may bear the run's prefix, for a thing whose name is the point of a test. */
  markField?: string;
  /** The statuses of `remove`, beside 404, which say that there is nothing left to remove. */
  goneStatuses?: number[];
  /** The arguments of the list that shows what this create makes. Undefined when that needs no removal of its own. */
  listArguments(createArguments: Values, inputs: Inputs): Values | undefined;
  itemsIn(listBody: unknown): unknown[];
  itemIn(createBody: unknown): unknown;
  removeArguments(item: unknown, listArguments: Values): Record<string, string | undefined>;
}

/** A kind of thing that a run makes inside a resource. Its `read` and `remove` take an `id`. */
export interface ContentKind {
  noun: string;
  create: string;
  read: string;
  remove: string;
  removeOptions: Values;
  /** What a create made, unless it may be someone else's. A broken cascade may spare only some varieties. */
  madeBy(args: Values, createBody: unknown, prefix: string): { id: string; variety: string } | undefined;
}

/** A condition of a whole target, which `--state` names. */
export interface TargetState {
  /** Completes "The target …". */
  about: string;
  /** The settings that put a sandbox into it. */
  switches: Values;
  isShownBy(operationId: string, reply: Reply): boolean;
}

export interface Write {
  operation: Operation;
  args: Values;
  inputs: Inputs;
  /** Whether the run gave a thing of this kind that name. */
  isOwn(noun: string, name: unknown): boolean;
}

/** How one HTTP API speaks: all that the engine needs in order to call it and to read its answers. */
export interface Dialect {
  name: string;
  title: string;
  loadSpec(): OpenApiDocument;
  inputs: InputEntries;
  mainToken: string;
  /** The token of another tenant, in whose account a run may make things too. */
  outsiderToken?: string;
  /** The tokens that an operation takes beside the bearer token. */
  furtherTokens?(operation: Operation): string[];
  /** Every error that a case can expect. Written from the vendor's text, so that a slip in the spec shows. */
  refusals: Record<string, Refusal>;
  codeIn(errorBody: unknown): string | undefined;
  messageIn(errorBody: unknown): string | undefined;
  promisedShape(operation: Operation, status: number): PromisedShape | undefined;
  /** The rules that any response can break. */
  responseRules: { undeclared: string; unknownField: string; serverError: string };
  /** The rule that a write-only value in the operation's response breaks. */
  leakRule?(operation: Operation): string;
  /** Whether the operation is meant to return write-only values. */
  showsValues?(operation: Operation): boolean;
  /** Fields beside the write-only ones whose values no report may show. */
  sensitiveFields?: string[];
  /** Whether a success may hold what the target's end users wrote. No report shows such a body. */
  isPrivate?(operation: Operation): boolean;
  /** The name of the spec's `oneOf` schema for the events of a stream. */
  eventSchema?: string;
  /** How a success of an operation that streams falls short of what the vendor promises. */
  answerFlaw?(operation: Operation, reply: ReplyContent): Flaw | undefined;
  /** Whether a server may lack the operation. */
  isOptional?(operation: Operation): boolean;
  /** Path arguments that name things which exist. */
  existingArguments?(inputs: Inputs): Values;
  resources?: ResourceKind[];
  contents?: ContentKind;
  /** Whether an operation that the spec calls read-only stores something all the same. */
  leavesRecord?(operation: Operation): boolean;
  /** What a successful call has made that no route removes. */
  permanentResult?(operation: Operation, reply: Reply): string | undefined;
  /** What of the user's a write could change. Such a write is never sent. */
  endangeredBy?(write: Write): string | undefined;
  states?: Record<string, TargetState>;
  /** The vendor's limit on one token, for a target that states none. */
  requestsPerMinute?: number;
}

/** The token that can remove what a call with this token has made. */
export function ownerOf({ mainToken, outsiderToken }: Dialect, token: string | null | undefined): string {
  return token && token === outsiderToken ? token : mainToken;
}

export function codedRefusals<Code extends string>(status: number, ...codes: Code[]): Record<Code, Refusal> {
  return Object.fromEntries(codes.map((code): [Code, Refusal] => [code, { status, code }])) as Record<Code, Refusal>;
}

export function plainRefusals<Name extends string>(status: number, ...names: Name[]): Record<Name, Refusal> {
  return Object.fromEntries(names.map((name) => [name, { status }])) as Record<Name, Refusal>;
}
