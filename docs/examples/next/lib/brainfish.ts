import 'server-only';
import { type CallOptions, createBrainfishClient } from 'brainkit-sdk';
import { connection } from 'next/server';

export const brainfish = createBrainfishClient({
  baseUrl: process.env.BRAINFISH_URL ?? 'http://127.0.0.1:4000',
  token: process.env.BRAINFISH_TOKEN ?? 'bf_api_demo',
  agentKey: process.env.BRAINFISH_AGENT_KEY ?? 'agent_demo',
  // With cacheComponents, a call needs no option, only a <Suspense> above it.
  fetchOptions: process.env.CACHE === 'components' ? undefined : { cache: process.env.CACHE },
});

export const articlesTag = 'articles';

/** Tags a read that is cached, so that a refresh can drop it. */
export async function readOptions(): Promise<CallOptions> {
  if (process.env.CACHE !== 'force-cache') return {};
  // Renders on request. Otherwise the build would call the API, and every server would start from its pages.
  await connection();
  return { fetchOptions: { next: { tags: [articlesTag] } } };
}
