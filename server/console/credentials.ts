export type Product = 'brainbase' | 'brainfish';

// The tab's own storage: a token ends with the tab, and is never in a URL.
export const savedToken = {
  read: (product: Product): string | null => sessionStorage.getItem(`brainkit.${product}`),
  write: (product: Product, token: string): void => sessionStorage.setItem(`brainkit.${product}`, token),
  forget: (product: Product): void => sessionStorage.removeItem(`brainkit.${product}`),
};

/** The API is one level above the pages, also under a proxy's path. */
export function clientOptions(token: string): { token: string; baseUrl: string; retry: false } {
  // A person is waiting, and would rather see the error and choose to try again.
  return { token, baseUrl: location.pathname.replace(/\/console\/.*$/, ''), retry: false };
}
