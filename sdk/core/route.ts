import type { AllowUndefined } from './values.ts';

/** An operation's `x-paging`, with the largest page that its `limit` allows. */
export interface Paging {
  /** The names of two arguments. */
  offset: string;
  limit: string;
  largestPage: number;
  /** The paths of two fields of the response. */
  items: string;
  total: string;
  /** The field that tells one item from another. */
  id: string;
}

/** The fields that an object, or each item of a list, may have. `true` is a value whose fields the spec leaves free. */
export type Shape = true | { [field: string]: Shape };

/** What the SDK knows of one operation. The generator writes these from the spec. */
export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  query?: string[];
  /** Further query parameters, each a list with commas. */
  commaLists?: string[];
  headers?: string[];
  /** The fields of its body, if it has one. */
  body?: Record<string, Shape>;
  /** Success has no body. */
  empty?: boolean;
  /** Success is an event stream. */
  stream?: boolean;
  /** The argument that, when it is false, asks for JSON in place of the stream. */
  streamSwitch?: string;
  /** Success is another server's, and is handed over unread. */
  passthrough?: boolean;
  paging?: Paging;
  /** The client options that hold the credentials which it needs beside the token. */
  credentials?: string[];
  /** They are sent if the client has them, and the server decides whether the call needs them. */
  credentialsAreOptional?: boolean;
  /** Only the reference server has it. */
  kitOnly?: boolean;
  retrySafe?: boolean;
  readOnly?: boolean;
  /** The error codes that the spec lists for it. */
  codes: string[];
}

/** What the SDK knows of one API. The generator writes it from the spec. */
export interface ApiSpec {
  name: string;
  defaultBaseUrl: string;
  /** The header of each credential beside the token, by the client option that holds it. */
  credentialHeaders: Record<string, string>;
  writeOnlyFields: string[];
  neverRetried: string[];
  routes: Record<string, Route>;
}

type Fields<Group> = [NonNullable<Group>] extends [never] ? unknown : NonNullable<Group>;
type Flat<Parts> = { [Key in keyof Parts]: Parts[Key] };
type Json<Holder> = Holder extends { content: { 'application/json': infer Body } } ? Body : undefined;

export interface OperationTypes {
  parameters: { path?: unknown; query?: unknown; header?: unknown };
  requestBody?: unknown;
  responses: object;
}

/** An operation's path, query, header and body fields, as one object. */
export type Arguments<Operation extends OperationTypes> = AllowUndefined<
  Flat<
    Fields<Operation['parameters']['path']> &
      Fields<Operation['parameters']['query']> &
      Fields<Operation['parameters']['header']> &
      Fields<Json<Operation['requestBody']>>
  >
>;

/** The body of an operation's success. */
export type Result<Operation extends OperationTypes> = Json<
  Operation['responses'][keyof Operation['responses'] & (200 | 201 | 204)]
>;
