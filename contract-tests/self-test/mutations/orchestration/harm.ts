import { bearing, defaultsTo, misreads, trusts, when } from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { mutation } from './behaviours.ts';

const trustsOutsider = when(bearing('outsider'), trusts('bbpat_demo_publish'));

/** Mistakes that no vendor needs to forbid. */
export const harmMutations: Mutation[] = [
  mutation('orchestration.auth.outsiders.reads', 'an outsider lists the secrets', 'listSecrets', trustsOutsider),
  mutation('orchestration.auth.outsiders.writes', 'an outsider deletes an agent', 'deleteAgent', trustsOutsider),
  mutation(
    'orchestration.data.kept',
    'an update enables a server',
    'updateMcpServer',
    defaultsTo({ is_enabled: true }),
  ),
  mutation(
    'orchestration.data.intact',
    'empty arguments are dropped',
    'createMcpServer',
    misreads(({ args }) => Array.isArray(args) && { args: args.filter(Boolean) }),
  ),
];
