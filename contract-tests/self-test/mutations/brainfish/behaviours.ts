import { inputs } from '../../../apis/brainfish/inputs.ts';
import type { RuleId } from '../../../apis/brainfish/rules.ts';
import type { Values } from '../../../engine/http/json.ts';
import { answers, trusts } from '../../proxy/behaviours.ts';
import { mutationBuilder } from '../../proxy/mutation.ts';
import type { Behaviour } from '../../proxy/proxy.ts';

export const mutation = mutationBuilder<RuleId>();

/** The server takes the caller for the demo team. */
export const trustsTeam: Behaviour = trusts(inputs.brainfish.demo);

export function brainfishError(error: string): Values {
  return { error, message: 'Refused', timestamp: new Date().toISOString(), requestId: 'req_1' };
}

export function failsWith(status: number, error: string): Behaviour {
  return answers(status, brainfishError(error));
}
