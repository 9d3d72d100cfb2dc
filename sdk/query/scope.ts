import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { ClientIdentity } from '../core/identity.ts';

const fingerprintBytes = 12;
const idsByFunction = new WeakMap<object, string>();
let functionsSeen = 0;

/**
 * What a credential's function will give is unknown, so its id holds the time, which no saved cache shares. It is not
 * from `Date.now()` or `Math.random()`, which a host that prerenders may forbid.
 */
function idOf(credential: object): string {
  const id = idsByFunction.get(credential) ?? `${performance.timeOrigin} ${performance.now()} ${++functionsSeen}`;
  idsByFunction.set(credential, id);
  return id;
}

/** Tells credentials apart without revealing them, since keys reach saved caches, dev tools and rendered pages. */
export function fingerprintOf(credentials: unknown): string {
  const json = JSON.stringify(credentials, (_, value) => (typeof value === 'function' ? idOf(value) : value));
  // Some runtimes have no `TextEncoder`.
  const bytes = Uint8Array.from(encodeURIComponent(json), (character) => character.charCodeAt(0));
  return bytesToHex(sha256(bytes).subarray(0, fingerprintBytes));
}

export function defaultScope({ baseUrl, credentials }: ClientIdentity): string {
  return `${baseUrl} ${fingerprintOf(credentials())}`;
}
