import type { Mutation } from '../../proxy/mutation.ts';
import { accessMutations } from './access.ts';
import { dataMutations } from './data.ts';
import { fuzzedMutations } from './fuzzed.ts';
import { sessionMutations } from './sessions.ts';

export const brainfishMutations: Mutation[] = [
  ...accessMutations,
  ...dataMutations,
  ...sessionMutations,
  ...fuzzedMutations,
];
