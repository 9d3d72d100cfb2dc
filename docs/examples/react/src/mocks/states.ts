import { createSandbox, type Fault, type Sandbox, type Seed } from 'brainkit-sandbox';
import { linkTo } from '../route.ts';

export interface State {
  label: string;
  /** The demo data by default. */
  seed?: Seed;
  fault?: Fault;
  /** The page on which it shows. */
  hash?: string;
}

function seedWith(articles: number): Seed {
  const collections = [{ name: 'Guides', documents: [{ generate: articles }] }];
  return { teams: [{ name: 'Acme', tokens: [{ token: 'bf_api_demo' }], agentKeys: ['agent_demo'], collections }] };
}

const question = linkTo('ask', 'How do I reset my password?');

export const states = {
  demo: { label: 'Demo data' },
  loading: { label: 'Loading', fault: { operationId: 'listDocuments', delayMs: 600_000 } },
  empty: { label: 'Empty', seed: seedWith(0) },
  error: { label: 'Error', fault: { operationId: 'listDocuments', code: 'internal_error' } },
  long: { label: 'Long list', seed: seedWith(500) },
  slow: { label: 'Slow answer', fault: { operationId: 'generateAnswer', chunkDelayMs: 300 }, hash: question },
  cut: { label: 'Cut answer', fault: { operationId: 'generateAnswer', drop: 'after' }, hash: question },
} satisfies Record<string, State>;

export async function sandboxIn({ seed, fault }: State): Promise<Sandbox> {
  // A misspelt field, or an operation that the vendor lacks, fails here and not in production.
  const sandbox = await createSandbox({ seed, strict: true });
  if (fault) await sandbox.fail(fault);
  return sandbox;
}
