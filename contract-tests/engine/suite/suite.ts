import { Contract } from '../checks/contract.ts';
import { demoInputsOf, type Inputs } from '../checks/inputs.ts';
import { type Protocol, restProtocol } from '../context/protocol.ts';
import type { Requirement } from '../context/requirement.ts';
import type { Session } from '../context/session.ts';
import { CannotRun } from '../http/interruptions.ts';
import type { Case } from './case.ts';
import type { ApiProfile } from './profile.ts';
import { isFuzzRule, type Rule } from './rule.ts';
import { sweepCases } from './sweeps.ts';

/** Rules and cases of a user's own, beside the APIs'. */
export interface Additions {
  rules: Rule[];
  cases: Case[];
}

function firstRepeat(items: string[]): string | undefined {
  return items.find((item, index) => items.indexOf(item) !== index);
}

/** The registered APIs, put together. */
export class Suite {
  readonly contract: Contract;
  readonly rules: Rule[];
  /** The cases that can fail a run come first, so that a run that is cut short has tested those. */
  readonly cases: Case[];
  readonly demoInputs: Inputs;

  constructor(
    readonly profiles: ApiProfile[],
    additions: Additions = { rules: [], cases: [] },
  ) {
    this.contract = new Contract([...new Set(profiles.map(({ dialect }) => dialect))]);
    this.demoInputs = demoInputsOf(this.contract.inputs);
    const registered = profiles.flatMap(({ name: api, rules }) =>
      Object.entries(rules).map(([id, { text }]) => ({ id, api, ...text })),
    );
    this.rules = [...registered, ...additions.rules];
    const cases = [...profiles.flatMap((profile) => this.#casesOf(profile)), ...additions.cases];
    this.#check(cases);
    this.cases = (['documented', 'essential', 'assumed'] as const)
      .flatMap((basis) => this.rules.filter((rule) => rule.basis === basis))
      .flatMap(({ id }) => cases.filter(({ rule }) => rule === id))
      .map((testCase) => this.withMainToken(testCase.rule, testCase))
      .sort((one, other) => Number(one.isLast ?? false) - Number(other.isLast ?? false));
  }

  get apiNames(): string[] {
    return this.profiles.map(({ name }) => name);
  }

  /** By the API's name, or by the id of one of its rules. */
  profileOf(key: string): ApiProfile {
    const api = this.rules.find(({ id }) => id === key)?.api ?? key;
    const profile = this.profiles.find(({ name }) => name === api);
    if (!profile) throw new CannotRun(`The rule ${key} needs an api: one of ${this.apiNames.join(', ')}.`);
    return profile;
  }

  protocolOf(key: string, session: Session): Protocol {
    return (this.profileOf(key).protocol ?? restProtocol)(session);
  }

  /** Every case needs its API's main token, and none has to say so. */
  withMainToken<Work extends Requirement & { otherwise?: Requirement }>(key: string, work: Work): Work {
    const needs = [...new Set([this.profileOf(key).dialect.mainToken, ...work.needs])];
    return { ...work, needs, ...(work.otherwise && { otherwise: this.withMainToken(key, work.otherwise) }) };
  }

  #casesOf({ dialect, cases, samples, sweepsOf }: ApiProfile): Case[] {
    const operations = this.contract.operations.filter((operation) => operation.dialect === dialect);
    return samples && sweepsOf ? [...cases, ...sweepCases(operations, samples, sweepsOf)] : cases;
  }

  #check(cases: Case[]): void {
    const ids = this.rules.map(({ id }) => id);
    for (const { id, basis, source } of this.rules) {
      this.profileOf(id);
      if (!/^[\w-]+(\.[\w-]+)+$/.test(id)) throw new CannotRun(`The id of the rule ${id} must be words and dots.`);
      if (basis === 'documented' && !source) throw new CannotRun(`The documented rule ${id} has no source.`);
      if (!isFuzzRule(id) && !cases.some(({ rule }) => rule === id)) throw new CannotRun(`The rule ${id} has no case.`);
    }
    for (const { rule, title, needs } of cases) {
      if (!ids.includes(rule)) throw new CannotRun(`The case "${title}" is for ${rule}, which is not a rule.`);
      const unknown = needs.find((need) => need !== 'kit' && !(need in this.contract.inputs));
      if (unknown) throw new CannotRun(`The case "${title}" needs ${unknown}, which is not an entry of the config.`);
    }
    const repeat = firstRepeat(ids) ?? firstRepeat(cases.map(({ rule, title }) => `the case "${title}" of ${rule}`));
    if (repeat) throw new CannotRun(`There are two of ${repeat}.`);
  }
}
