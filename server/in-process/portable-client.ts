/** It fits any function's type, and its `this` rules out every call. */
type Uncallable = (this: never, ...args: unknown[]) => never;

/**
 * A client that also fits its type in `brainkit-sdk`, so that a test can hand it to an app's code.
 * This package has its own copy of openapi-fetch, and TypeScript cannot compare the generic methods of two copies.
 * The added overload spares it that. Calls to `raw` are still checked, by the method's own signature.
 */
export type Portable<Client extends { raw: object }> = Omit<Client, 'raw'> & {
  raw: { [Method in keyof Client['raw']]: Uncallable & Client['raw'][Method] };
};
