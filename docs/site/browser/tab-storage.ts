import { siteRoot } from './site-root.ts';

// What lasts from one page load to the next in this tab. A browser may deny the storage, or run out of it.

const keyOf = (name: string): string => `brainkit ${siteRoot.pathname} ${name}`;

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * A page that Firefox has kept alive for Back does not see what later pages stored, and would write over it. Firefox keeps
 * no page that listens for `unload`.
 */
export function requireFreshStorage(): void {
  if (navigator.userAgent.includes('Firefox/')) addEventListener('unload', () => {});
}

/** Keeps a text, or forgets it if it is undefined. False if the browser refused. */
export function keep(name: string, text: string | undefined): boolean {
  try {
    if (text === undefined) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}
