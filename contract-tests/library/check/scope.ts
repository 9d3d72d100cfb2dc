import { loadSpec } from '../../../openapi/lib/node/specs.ts';

const versioned = /^\/+v\d+(\/|\?|$)/;
// A browser asks for such as `/favicon.ico` by itself.
const fileName = /^[^?]*\.\w+(\?|$)/;

/** The path and the query of a URL, below the longest of the bases that it is under. */
export function targetUnder(bases: string[], { origin, pathname, search }: URL): string | undefined {
  const address = origin + pathname;
  const isUnder = (one: string): boolean => address.startsWith(one) && (address[one.length] ?? '/') === '/';
  const base = bases.reduce((longest, one) => (one.length > longest.length && isUnder(one) ? one : longest), '');
  if (!base) return undefined;
  const path = address.slice(base.length);
  // People often count the version as part of the base.
  const version = versioned.test(path) ? '' : (base.slice(origin.length).match(/\/v\d+$/)?.[0] ?? '');
  return (version + path || '/') + search;
}

/** The part of a path from its version on, such as `/v1/documents`. */
export function fromVersion(pathname: string): string | undefined {
  return pathname.match(/\/v\d+\/.*/s)?.[0];
}

const firstSegment = (target: string): string | undefined => target.split(/[/?]/)[1];
let otherServices: Set<string | undefined> | undefined;

/**
 * Whether a request that is no operation was meant to be one. A host may serve more than the APIs, and a client that
 * forgets the version gets a 404.
 */
export function isMeantForApi(target: string, status: number): boolean {
  if (versioned.test(target)) return true;
  if (status !== 404 || fileName.test(target)) return false;
  otherServices ??= new Set(
    [loadSpec('mcp'), loadSpec('sandbox')].flatMap(({ paths }) => Object.keys(paths).map(firstSegment)),
  );
  return !otherServices.has(firstSegment(target));
}
