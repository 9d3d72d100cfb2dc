import type { Arguments, OperationTypes } from '../../../../sdk/core/route.ts';
import type { operations as BrainfishOperations, components } from '../../../../sdk/generated/brainfish/schema.ts';
import type { operations as OrchestrationOperations } from '../../../../sdk/generated/orchestration/schema.ts';
import type { OperationErrors } from '../../../../sdk/generated/sandbox/errors.ts';
import type { Schemas } from '../types.ts';

export type OperationId = keyof OperationErrors;

type Operations = BrainfishOperations & OrchestrationOperations;
type AnyFault = Schemas['Fault'];
type AnyAnswer = Schemas['ScriptedAnswer'];

type DeepPartial<Value> = Value extends (infer Item)[]
  ? readonly DeepPartial<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: DeepPartial<Value[Key]> }
    : Value;

/** Only an answer's stream has typed events. The proxy only relays events. */
type EventOf<Id> = Id extends keyof BrainfishOperations ? components['schemas']['AnswerEvent'] : object;

type BodyOf<Id, Content> =
  | (Content extends { 'application/json': infer Body } ? Body : never)
  | (Content extends { 'text/event-stream': string } ? readonly EventOf<Id>[] : never);

type AnswerOf<Id, Responses> = {
  [Status in keyof Responses]: Pick<AnyAnswer, 'headers'> & { status: Status } & (Responses[Status] extends {
      content: infer Content;
    }
      ? { body: BodyOf<Id, Content> }
      : { body?: undefined });
}[keyof Responses];

type StreamField = 'chunkDelayMs' | 'splitEvents';

type StreamFields<Id> = Id extends keyof BrainfishOperations
  ? BrainfishOperations[Id] extends { responses: { 200: { content: { 'text/event-stream': string } } } }
    ? Pick<AnyFault, StreamField>
    : { [Field in StreamField]?: undefined }
  : { [Field in StreamField]?: undefined };

type FaultOf<Id extends OperationId, Operation extends OperationTypes> = {
  operationId: Id;
  match?: keyof Arguments<Operation> extends never ? Record<string, never> : DeepPartial<Arguments<Operation>>;
  code?: OperationErrors[Id]['code'];
  status?: OperationErrors[Id]['status'] | AnyFault['gateway'];
} & Pick<AnyFault, 'name' | 'skip' | 'times' | 'delayMs' | 'drop' | 'gateway'> &
  StreamFields<Id> &
  ({ respond?: AnswerOf<Id, Operation['responses']>; offContract?: false } | { respond: AnyAnswer; offContract: true });

/** A fault whose `code`, `status`, `match` and `respond` the compiler holds to its operation. */
export type Fault = { [Id in OperationId]: FaultOf<Id, Operations[Id]> }[OperationId];
