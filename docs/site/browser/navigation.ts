import { siteRoot } from './site-root.ts';

/** The part of the Navigation API that is used here. TypeScript does not have its types yet. */
interface NavigateEvent extends Event {
  canIntercept: boolean;
  hashChange: boolean;
  downloadRequest: string | null;
  navigationType: 'push' | 'replace' | 'reload' | 'traverse';
  destination: { url: string; sameDocument: boolean };
  signal: AbortSignal;
  intercept(options: { handler(): Promise<void> }): void;
}

function staysInDocument({
  canIntercept,
  hashChange,
  downloadRequest,
  navigationType,
  destination,
}: NavigateEvent): boolean {
  if (!canIntercept || hashChange || downloadRequest !== null || navigationType === 'reload') return false;
  const url = destination.url.replace(/[?#].*/, '');
  const isOwnPage = url.startsWith(siteRoot.href) && /(?<!-api)\.html$/.test(url);
  return destination.sameDocument || isOwnPage;
}

async function fetchPage({ destination, signal }: NavigateEvent): Promise<Document | undefined> {
  const response = await fetch(destination.url, { signal }).catch(() => undefined);
  return response?.ok ? new DOMParser().parseFromString(await response.text(), 'text/html') : undefined;
}

/**
 * Follows the site's links without leaving the document, so that the sandbox keeps its state from page to page.
 * From disk, or with no Navigation API, each page loads as usual and starts a sandbox of its own.
 */
export function followLinksInPlace(show: (page: HTMLElement) => void): void {
  // The not-found page has a base, which would be wrong for the next.
  if (!siteRoot.protocol.startsWith('http') || document.querySelector('base')) return;
  Reflect.get(window, 'navigation')?.addEventListener('navigate', (event: NavigateEvent) => {
    if (!staysInDocument(event)) return;
    event.intercept({
      async handler() {
        const next = await fetchPage(event);
        if (event.signal.aborted) return;
        const page = next?.getElementById('page');
        if (!next || !page) return location.reload();
        document.title = next.title;
        show(page);
      },
    });
  });
}
