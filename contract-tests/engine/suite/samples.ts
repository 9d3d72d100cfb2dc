import type { ContractOperation } from '../checks/contract.ts';
import type { TestContext } from '../context/test-context.ts';
import type { AnyVocabulary, ArgumentsIn, OperationId, Vocabulary } from '../context/vocabulary.ts';
import { Overstep } from '../http/interruptions.ts';
import type { Values } from '../http/json.ts';
import { untyped } from './case.ts';

/** A valid request to each operation. The sweeps, the fuzzer and Dredd all start from these. */
export interface Samples<V extends Vocabulary = AnyVocabulary> {
  has(operationId: string): boolean;
  /** A request that succeeds, on things that the run made. */
  own(t: TestContext<V>, operationId: string): Promise<Values>;
  /** A well-formed request about things that do not exist. It needs no set-up. */
  stray(t: TestContext<V>, operationId: string): Promise<Values>;
  /** The same request about the things that `id` names, or about strays where it names none. */
  about(t: TestContext<V>, operationId: string, id: (thing: string) => string | undefined): Promise<Values>;
  /** The config entries that `own` needs: one list, or either of two. */
  needsOf(operation: ContractOperation): string[][];
}

export interface SampleTable<V extends Vocabulary, Thing extends string> {
  /** How to get the id of each kind of thing that the run itself made. */
  things: Record<Thing, (t: TestContext<V>) => Promise<string>>;
  /** An id of that kind which names nothing. */
  strayId(thing: NoInfer<Thing>, t: TestContext<V>): string;
  /** An operation with no entry is never swept, which the coverage gate reports. */
  requests: {
    [Id in OperationId<V>]?: (
      id: (thing: NoInfer<Thing>) => Promise<string>,
      t: TestContext<V>,
    ) => Promise<ArgumentsIn<V, Id>>;
  };
  needsOf?: Samples['needsOf'];
}

export function samplesFrom<V extends Vocabulary, Thing extends string>(table: SampleTable<V, Thing>): Samples<V> {
  const { things, strayId, requests, needsOf = () => [[]] } = table;
  const sample = (t: TestContext<V>, operationId: string, id: (thing: Thing) => Promise<string>): Promise<Values> => {
    const request = requests[operationId as OperationId<V>];
    if (!request) throw new Overstep(`There is no sample request for ${operationId}`);
    return request(id, t) as Promise<Values>;
  };
  return {
    has: (operationId) => operationId in requests,
    own: (t, operationId) => sample(t, operationId, (thing) => things[thing](t)),
    stray: (t, operationId) => sample(t, operationId, async (thing) => strayId(thing, t)),
    about: (t, operationId, id) => sample(t, operationId, async (thing) => id(thing) ?? strayId(thing, t)),
    needsOf,
  };
}

export function untypedSamples<V extends Vocabulary>({ has, own, stray, about, needsOf }: Samples<V>): Samples {
  return { has, own: untyped(own), stray: untyped(stray), about: untyped(about), needsOf };
}
