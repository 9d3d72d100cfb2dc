import { type ClientOptions, createBrainfishClient, createOrchestrationClient } from '../../sdk/index.ts';

export type Product = 'brainbase' | 'brainfish';

// The tab's own storage: a token ends with the tab, and is never in a URL.
export const savedToken = {
  read: (product: Product): string | null => sessionStorage.getItem(`brainkit.${product}`),
  write: (product: Product, token: string): void => sessionStorage.setItem(`brainkit.${product}`, token),
  forget: (product: Product): void => sessionStorage.removeItem(`brainkit.${product}`),
};

export function clientOptions(token: string, onTokenRefused?: () => void): ClientOptions & { pacing: false } {
  return {
    token,
    // The API is one level above the pages, also under a proxy's path.
    baseUrl: location.pathname.replace(/\/console\/.*$/, ''),
    // A sandbox's report leaves out what these pages do, and a strict sandbox lets them use the kit's routes.
    headers: { 'Brainkit-Set-Up': 'true' },
    // A person is waiting, and would rather see the error and choose to try again.
    retry: false,
    pacing: false,
    onResponse: ({ status }) => status === 401 && onTokenRefused?.(),
  };
}

/** Asks the server whether a token may write. It throws for a token that the pages cannot use. */
export async function mayWrite(product: Product, options: ClientOptions): Promise<boolean> {
  if (product === 'brainfish') return (await createBrainfishClient(options).getTokenAccess()).canWrite;
  return (await createOrchestrationClient(options).getCaller()).can_write;
}
