import type { Liberty } from '../../proxy/liberty.ts';
import { deploymentLiberties } from './deployment.ts';
import { errorLiberties } from './errors.ts';
import { inputLiberties } from './inputs.ts';
import { shapeLiberties } from './shapes.ts';

export const orchestrationLiberties: Liberty[] = [
  ...shapeLiberties,
  ...inputLiberties,
  ...errorLiberties,
  ...deploymentLiberties,
];
