import type { Mutation } from '../../proxy/mutation.ts';
import { accessMutations } from './access.ts';
import { dataMutations } from './data.ts';
import { fuzzedMutations } from './fuzzed.ts';
import { harmMutations } from './harm.ts';
import { settingMutations } from './settings.ts';

export const orchestrationMutations: Mutation[] = [
  ...accessMutations,
  ...dataMutations,
  ...settingMutations,
  ...harmMutations,
  ...fuzzedMutations,
];
