import { type Runtime, type Work, workOn } from './runtime.ts';
import { type Db, unlessAborted } from './store/store.ts';

export interface Principal {
  tokenId: string;
  kind: string;
  /** The group or the team. */
  ownerId: string;
  /** Set for a token that is scoped to one agent. */
  agentId: string | null;
  scopes: string[];
}

/** An authenticated caller of one of the APIs. */
export interface Caller {
  runtime: Runtime;
  principal: Principal;
  /** Aborts when the caller has gone. Its transactions that have not started are then dropped. */
  gone: AbortSignal;
}

export interface CallerWork extends Work {
  principal: Principal;
}

type Steps<Result> = (work: CallerWork) => Promise<Result>;

function queriesOf<Result>({ runtime, principal, gone }: Caller, steps: Steps<Result>): (db: Db) => Promise<Result> {
  return unlessAborted(gone, (db) => steps({ ...workOn(db, runtime), principal }));
}

export function reading<Result>(caller: Caller, steps: Steps<Result>): Promise<Result> {
  return caller.runtime.store.read(queriesOf(caller, steps), caller.principal.ownerId, caller.gone);
}

/** A read whose cost grows with the owner's data, such as a search. */
export function readingAtLength<Result>(caller: Caller, steps: Steps<Result>): Promise<Result> {
  return caller.runtime.store.longRead(queriesOf(caller, steps), caller.principal.ownerId, caller.gone);
}

/** One transaction. The writes of one group or team run one at a time, so a check still holds when its write happens. */
export function writing<Result>(caller: Caller, steps: Steps<Result>): Promise<Result> {
  return caller.runtime.store.write(caller.principal.ownerId, queriesOf(caller, steps), caller.gone);
}
