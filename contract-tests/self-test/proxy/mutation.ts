import type { Behaviour, Change } from './proxy.ts';

/** A small, plausible mistake in a server. */
export interface Mutation extends Change {
  /** The rule that it breaks, and that must catch it. */
  rule: string;
  what: string;
}

/** Gives `mutation(rule, what, on, behaviour)` for one API's rule ids. */
export function mutationBuilder<RuleId extends string>(): (
  rule: RuleId,
  what: string,
  on: string,
  behaviour: Behaviour,
) => Mutation {
  return (rule, what, on, behaviour) => ({ rule, what, on, behaviour });
}
