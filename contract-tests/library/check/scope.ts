import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import type { HarEntry, RecordedMessage, RecordedResponse } from '../../har/entry.ts';
import type { PassedOver } from './results.ts';

/** An entry that is checked. */
export interface ApiCall extends Omit<HarEntry, 'isCached' | 'isPageResource' | 'request' | 'response'> {
  /** The path and the query, below the base. */
  target: string;
  request: RecordedMessage;
  response: RecordedResponse | undefined;
}

/** An entry that is only counted. */
export interface OtherEntry extends Pick<HarEntry, 'method'> {
  reason: keyof PassedOver;
  /** Undefined unless it is under a base. */
  target: string | undefined;
  /** What would be checked under another `--url`. */
  elsewhere: { origin: string; target: string } | undefined;
}

/** Plain data, which can pass between threads. */
export type ScopedEntry = ApiCall | OtherEntry;

export const notModified = 304;

const versioned = /^\/+v\d+(\/|\?|$)/;
// A browser asks for such as `/favicon.ico` by itself.
const fileName = /^[^?]*\.\w+(\?|$)/;

export function vendorsBases(): string[] {
  return apiNames.flatMap((name) => loadSpec(name).servers ?? []).map(({ url }) => url);
}

/** The path and the query of a URL, below the longest of the bases that it is under. */
function targetUnder(bases: string[], { origin, pathname, search }: URL): string | undefined {
  const address = origin + pathname;
  const isUnder = (one: string): boolean => address.startsWith(one) && (address[one.length] ?? '/') === '/';
  const base = bases.reduce((longest, one) => (one.length > longest.length && isUnder(one) ? one : longest), '');
  if (!base) return undefined;
  const path = address.slice(base.length);
  // People often count the version as part of the base.
  const version = versioned.test(path) ? '' : (base.slice(origin.length).match(/\/v\d+$/)?.[0] ?? '');
  return (version + path || '/') + search;
}

/** Cuts a URL where the version begins, as in `/v1/documents`. */
function atVersion({ origin, pathname }: URL): OtherEntry['elsewhere'] {
  const target = pathname.match(/\/v\d+\/.*/s)?.[0];
  return target ? { origin, target } : undefined;
}

const firstSegment = (target: string): string | undefined => target.split(/[/?]/)[1];
let otherServices: Set<string | undefined> | undefined;

/**
 * Whether a request that is no operation was meant to be one. A host may serve more than the APIs, and a client that
 * forgets the version gets a 404.
 */
function isMeantForApi(target: string, status: number): boolean {
  if (versioned.test(target)) return true;
  if (status !== 404 || fileName.test(target)) return false;
  otherServices ??= new Set(
    [loadSpec('mcp'), loadSpec('sandbox')].flatMap(({ paths }) => Object.keys(paths).map(firstSegment)),
  );
  return !otherServices.has(firstSegment(target));
}

function reasonToPassOver(entry: HarEntry, target: string): keyof PassedOver | undefined {
  const { method, status, isCached, isPageResource } = entry;
  if (method === 'OPTIONS') return 'preflights';
  if (isPageResource || !isMeantForApi(target, status)) return 'otherPaths';
  if (status >= 300 && status < 400 && status !== notModified) return 'redirects';
  return isCached ? 'cached' : undefined;
}

/** Decides whether an entry is checked, and reads its messages only then. */
export function scoped(entry: HarEntry, bases: string[]): ScopedEntry {
  const { method, url, startedAt, endedAt, isEndKnown, isSanitized, status } = entry;
  const address = URL.parse(url);
  const target = address ? targetUnder(bases, address) : undefined;
  const passOver = (reason: keyof PassedOver): OtherEntry => {
    return {
      reason,
      method,
      target,
      elsewhere: address && reason.startsWith('other') ? atVersion(address) : undefined,
    };
  };
  if (target === undefined) return passOver('otherHosts');
  const reason = reasonToPassOver(entry, target);
  if (reason) return passOver(reason);
  const request = entry.request();
  const response = entry.response();
  return { method, url, target, startedAt, endedAt, isEndKnown, isSanitized, status, request, response };
}
