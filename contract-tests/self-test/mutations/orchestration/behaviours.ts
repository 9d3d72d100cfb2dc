import type { RuleId } from '../../../apis/orchestration/rules.ts';
import { at } from '../../../engine/http/json.ts';
import { reshapes, trusts } from '../../proxy/behaviours.ts';
import { mutationBuilder } from '../../proxy/mutation.ts';
import type { Behaviour, Request } from '../../proxy/proxy.ts';

// The same mutations go in front of the reference server and the independent one, so these know the tokens of both.

export const mutation = mutationBuilder<RuleId>();

const holders = {
  session: /session(_demo)?$/,
  readOnly: /_read$|read-only$/,
  agent: /agent(_\d+)?$/,
  task: /task$/,
  viewer: /viewer$/,
  outsider: /outsider$/,
};

export function heldBy(holder: keyof typeof holders): (request: Request) => boolean {
  return ({ headers }) => holders[holder].test(headers.authorization ?? '');
}

/** The server takes the caller for the group's manager. */
export const trustsManager: Behaviour = async (request, forward) => {
  const response = await trusts('bbpat_demo_publish')(request, forward);
  return response.status === 401 ? trusts('independent-pat-publish')(request, forward) : response;
};

/** A coded error gets another code. */
export function recodes(from: string, status: number, code: string): Behaviour {
  return reshapes(from, (body) => [status, { detail: { code, message: at(body, 'detail', 'message') } }]);
}
