/** What the SDK knows of one operation. The generator writes these from the spec. */
export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  query?: string[];
  headers?: string[];
  body?: boolean;
  /** Success has no body. */
  empty?: boolean;
  /** Success is an event stream. */
  stream?: boolean;
  /** Success is another server's, and is handed over unread. */
  passthrough?: boolean;
  paged?: boolean;
  agentKey?: boolean;
  retrySafe?: boolean;
  readOnly?: boolean;
}

type Fields<Group> = [NonNullable<Group>] extends [never] ? unknown : NonNullable<Group>;
type Json<Holder> = Holder extends { content: { 'application/json': infer Body } } ? Body : undefined;
type Flat<Parts> = { [Key in keyof Parts]: Parts[Key] };

export interface OperationTypes {
  parameters: { path?: unknown; query?: unknown; header?: unknown };
  requestBody?: unknown;
  responses: object;
}

/** An operation's path, query, header and body fields, as one object. */
export type Arguments<Operation extends OperationTypes> = Flat<
  Fields<Operation['parameters']['path']> &
    Fields<Operation['parameters']['query']> &
    Fields<Operation['parameters']['header']> &
    Fields<Json<Operation['requestBody']>>
>;

/** The body of an operation's success. */
export type Result<Operation extends OperationTypes> = Json<
  Operation['responses'][keyof Operation['responses'] & (200 | 201 | 204)]
>;

export type Values = Record<string, unknown>;

export interface RequestParts {
  path: Values;
  query: Values;
  headers: Values;
  body: Values | undefined;
}

/** Sorts a method's one argument into the parts of a request. */
export function splitArguments(route: Route, args: Values): RequestParts {
  const parts = { path: {} as Values, query: {} as Values, headers: {} as Values, body: {} as Values };
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined) continue;
    if (route.path.includes(`{${name}}`)) parts.path[name] = value;
    else if (route.query?.includes(name)) parts.query[name] = value;
    else if (route.headers?.includes(name)) parts.headers[name] = value;
    else if (route.body) parts.body[name] = value;
    // Dropping a misspelt filter would give a wrong result that looks right.
    else throw new TypeError(`Unknown argument ${name}`);
  }
  for (const [, name = ''] of route.path.matchAll(/\{(\w+)\}/g)) {
    const value = parts.path[name];
    // No encoding keeps these in one segment: the request would reach a parent path.
    if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
      throw new TypeError(`${name} must be a string other than "", "." and ".."`);
    }
  }
  return route.body ? parts : { ...parts, body: undefined };
}
