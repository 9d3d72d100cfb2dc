import { useSyncExternalStore } from 'react';

// Stands in for your router. A static host needs no set-up for routes that are in the hash.

type Page = 'article' | 'ask' | 'new';

export const linkTo = (page: Page, value = ''): string => `#${new URLSearchParams({ [page]: value })}`;

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Partial<Record<Page, string>> {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}
