import type { Values } from '../../../engine/http/json.ts';
import { trusts } from '../../../engine/proxy/behaviours.ts';
import { mutationBuilder } from '../../../engine/proxy/mutation.ts';
import type { Behaviour } from '../../../engine/proxy/proxy.ts';
import { inputs } from '../inputs.ts';
import type { RuleId } from '../rules.ts';

export const mutation = mutationBuilder<RuleId>();

/** The server takes the caller for the demo team. */
export const trustsTeam: Behaviour = trusts(inputs.brainfish.demo);

export function brainfishError(error: string): Values {
  return { error, message: 'Refused', timestamp: new Date().toISOString(), requestId: 'req_1' };
}
