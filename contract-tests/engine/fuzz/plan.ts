import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import type { Dialect } from '../checks/dialect.ts';
import type { Session } from '../context/session.ts';
import { describeLack, type Work, wayFor } from '../run/obstacles.ts';
import type { RunOptions } from '../run/options.ts';
import type { CaseResult } from '../run/results.ts';
import { waysOf, withNeeds } from '../suite/case.ts';
import { isFuzzRule, type Rule } from '../suite/rule.ts';
import type { Suite } from '../suite/suite.ts';
import { operationNeeds } from '../suite/sweeps.ts';
import { Campaign } from './campaign.ts';
import type { FuzzedApi } from './requests.ts';

/** The part of `--fuzz` that goes to sequences of calls. */
const sequenceShare = 0.2;
/** A generated write also makes its fixtures, reads back and cleans up. */
const callsPerWrite = 2;

interface Shares {
  /** For each API that has sequences. */
  steps: number;
  counts: Map<ContractOperation, number>;
}

/** Shares `--fuzz` out among the operations. The shares do not depend on `--only`, so that it repeats a failure. */
export class FuzzPlan {
  readonly #offered: FuzzedApi[];

  constructor(
    private readonly suite: Suite,
    private readonly session: Session,
    private readonly options: RunOptions,
    private readonly selected: Rule[],
    private readonly seed: number,
  ) {
    this.#offered = suite.profiles.flatMap(({ name, dialect, samples, fuzzing }) =>
      samples && fuzzing && (options.apis?.includes(name) ?? true) ? [{ name, dialect, samples, fuzzing }] : [],
    );
  }

  requirementsOf(name: string): Work[] {
    const chosen = this.#chosen.filter((api) => api.name === name);
    return chosen.flatMap((api) => [
      ...this.#operationsOf(api).map((operation) => this.#workFor(api, operation)),
      ...this.#sequenceWork(api),
    ]);
  }

  callsTo(dialect: Dialect): number {
    if (!this.#chosen.some((api) => api.dialect === dialect)) return 0;
    const counts = [...this.#shares().counts].filter(([operation]) => operation.dialect === dialect);
    return counts.reduce((sum, [, count]) => sum + count * (this.options.write ? callsPerWrite : 1), 0);
  }

  async run(results: CaseResult[]): Promise<void> {
    for (const api of this.#chosen) {
      const campaign = new Campaign(this.suite, this.session, api, this.#rulesOf(api), this.seed, this.options.fuzz);
      const writes = this.#operationsOf(api).filter((operation) => !storesNothing(operation));
      const [firstWrite] = writes.map((operation) => this.#workFor(api, operation));
      const blocked = [firstWrite ?? [], this.#sequenceWork(api)].flat().find((work) => !wayFor(work, this.session));
      const obstacle = blocked && describeLack(waysOf(blocked), this.session);
      // Recorded even when the run stops, since what was found so far still holds.
      await this.#runApi(api, campaign).finally(() => results.push(...campaign.results(obstacle)));
    }
  }

  get #chosen(): FuzzedApi[] {
    return this.#offered.filter((api) => this.#rulesOf(api).length > 0);
  }

  #rulesOf({ name }: FuzzedApi): Rule[] {
    return this.selected.filter((rule) => rule.api === name && isFuzzRule(rule.id));
  }

  #operationsOf({ dialect, samples, fuzzing }: FuzzedApi): ContractOperation[] {
    const { session } = this;
    return (
      this.suite.contract.operations
        .filter((operation) => operation.dialect === dialect && samples.has(operation.operationId))
        .filter(({ operationId }) => !session.isExcluded(operationId) && !session.notServed.has(operationId))
        .filter((operation) => !operation['x-ends-token'])
        // A request that is passed through would go on to some other server.
        .filter((operation) => !operation['x-passthrough'] && (fuzzing.isSafe?.(operation, session) ?? true))
    );
  }

  /** With `--write`, a read is aimed at the run's own things too. */
  #workFor({ name, samples }: FuzzedApi, operation: ContractOperation): Work {
    const needs = operationNeeds(operation);
    const work =
      this.options.write || !storesNothing(operation)
        ? withNeeds({ effect: 'write', needs }, samples.needsOf(operation))
        : { effect: 'read' as const, needs };
    return this.suite.withMainToken(name, work);
  }

  #sequenceWork({ name, fuzzing: { sequences } }: FuzzedApi): Work[] {
    return sequences
      ? [this.suite.withMainToken(name, withNeeds({ effect: 'write', needs: [] }, sequences.needs))]
      : [];
  }

  #shares(): Shares {
    const { fuzz = 0 } = this.options;
    const isPossible = (work: Work): boolean => wayFor(work, this.session) !== undefined;
    const operations = this.#offered.flatMap((api) =>
      this.#operationsOf(api).filter((operation) => isPossible(this.#workFor(api, operation))),
    );
    const withSequences = this.#offered.filter((api) => this.#sequenceWork(api).some(isPossible)).length;
    const steps = withSequences > 0 ? Math.floor((fuzz * sequenceShare) / withSequences) : 0;
    const countAt = (index: number): number => Math.ceil((fuzz - steps * withSequences - index) / operations.length);
    return { steps, counts: new Map(operations.map((operation, index) => [operation, Math.max(0, countAt(index))])) };
  }

  async #runApi(api: FuzzedApi, campaign: Campaign): Promise<void> {
    const { steps, counts } = this.#shares();
    const own = [...counts].filter(([operation]) => operation.dialect === api.dialect);
    if (own.length > 0) this.options.onMessage?.(`Fuzzing the ${api.name} API with --seed ${this.seed}.`);
    for (const [operation, count] of own) {
      const way = wayFor(this.#workFor(api, operation), this.session);
      if (!way) continue;
      await campaign.fuzzOperation(operation, way, count);
      const isFirstOnPath = own.find(([other]) => other.path === operation.path)?.[0] === operation;
      if (this.options.write && isFirstOnPath) await campaign.tryMethods(operation, way);
    }
    const [way] = this.#sequenceWork(api).map((work) => wayFor(work, this.session));
    if (way && steps > 0) await campaign.fuzzSequences(way, steps);
  }
}
