import { isFuzzRule } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';

/** The documented rules that take one of the vendor's further operations. docs/verify.md lists them too. */
export const beyondFiveEndpoints = [
  'orchestration.references.removed',
  'orchestration.inherited.leaving',
  'orchestration.inherited.runtimes',
  'orchestration.inherited.never-copied',
  'orchestration.secrets.set-and-remove',
  'orchestration.secrets.keys',
  'orchestration.orchestrations.lifecycle',
  'orchestration.orchestrations.delete',
  'orchestration.orchestrations.one-membership',
  'orchestration.agents.lifecycle',
  'orchestration.agents.fields',
  'orchestration.agents.filters',
  'orchestration.agents.secrets',
  'orchestration.agents.revision',
  'orchestration.orchestrations.fields',
  'orchestration.orchestrations.filters',
  'orchestration.inherited-secrets.names',
  'orchestration.inherited-secrets.conflicts',
  'orchestration.inherited-secrets.user-only',
];

/** The documented rules that the five endpoints alone can show. */
export const shownRules = suite.rules
  .filter(({ id, api, basis }) => api === 'orchestration' && basis === 'documented' && !isFuzzRule(id))
  .map(({ id }) => id)
  .filter((id) => !beyondFiveEndpoints.includes(id));
