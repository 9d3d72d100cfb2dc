import type { TokenKind, TokenKinds } from '../../core/runtime.ts';
import type { SeedSchemas } from '../../core/seed-source.ts';

const session: TokenKind = { prefix: 'session_', hasCommonPrefix: true, owner: 'group', scopes: [] };
const pat: TokenKind = { prefix: 'bbpat_', owner: 'group', scopes: ['read', 'publish'] };

export const tokenKinds: TokenKinds = {
  session,
  viewer: session,
  pat,
  'agent-pat': pat,
  'thread-pat': pat,
  'task-pat': pat,
};

const demoGroup = { id: '00000000-0000-4000-8000-000000000001', name: 'Demo group' };

export function withDemoCredentials(seed: SeedSchemas['Seed']): SeedSchemas['Seed'] {
  const [first = demoGroup, ...others] = seed.groups ?? [];
  const tokens = [{ token: 'bbpat_demo_publish' }, { token: 'session_demo', kind: 'session' as const }];
  return { ...seed, groups: [{ ...first, tokens }, ...others] };
}
