import { inputValue } from '../checks/inputs.ts';
import { kitNeed } from '../context/protocol.ts';
import type { Requirement } from '../context/requirement.ts';
import type { Session } from '../context/session.ts';
import { waysOf } from '../suite/case.ts';

export type Work = Requirement & { otherwise?: Requirement; wants?: string[] };

/** Without `--state`, a case for a state works a sandbox's switches. */
function onThisTarget(way: Requirement, { options, kind }: Session): Requirement {
  return way.state && !options.state && kind?.isSandbox !== false ? { ...way, effect: 'sandbox' } : way;
}

/** The one thing that most stands between a way of running and this target, in words that say what to provide. */
function firstLack({ effect, needs, state }: Requirement, session: Session): string | undefined {
  const { options, kind, contract, inputs } = session;
  if (state && state !== options.state && effect !== 'sandbox') return `--state ${state}, on a target in that state`;
  if (effect === 'sandbox' && kind?.isSandbox === false) return 'a sandbox (brainkit serve --sandbox)';
  if (needs.includes('kit') && !session.hasKit) return kitNeed;
  if (effect !== 'read' && !options.write) return '--write';
  const missing = needs.find((need) => need !== 'kit' && inputValue(inputs, need) === undefined);
  return missing && contract.describeInput(missing);
}

/** The first way of running that this target allows. */
export function wayFor(work: Work, session: Session): Requirement | undefined {
  const wanted = work.wants?.filter((name) => inputValue(session.inputs, name) !== undefined) ?? [];
  return waysOf(work)
    .map((way) => onThisTarget({ ...way, needs: [...way.needs, ...wanted] }, session))
    .find((way) => !firstLack(way, session));
}

/** What to provide so that the work can run in one of these ways. */
export function describeLack(ways: Requirement[], session: Session): string {
  const lacks = ways.flatMap((way) => firstLack(onThisTarget(way, session), session) ?? []);
  return `needs ${[...new Set(lacks)].join(' or ')}`;
}
