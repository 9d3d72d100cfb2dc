import type { Call } from '../checks/call.ts';
import type { ContractOperation } from '../checks/contract.ts';
import type { Expected } from '../checks/examples.ts';
import type { Inputs } from '../checks/inputs.ts';
import type { Reply, Transport } from '../http/messages.ts';

export interface Answer extends Reply {
  /** `example` when the suite chose the response, `rehearsal` when it was never sent, and `translated` when it came over another protocol. */
  source?: 'example' | 'rehearsal' | 'translated';
  /** What that protocol gave. */
  result?: unknown;
}

/** A way to call an operation. */
export type Channel = (operation: ContractOperation, call: Call, expected?: Expected) => Promise<Answer>;

export interface TargetKind {
  isReference: boolean;
  isSandbox: boolean;
}

/** What a target needs that is not an ordinary server, such as a mock or a validating proxy. */
export interface TargetAdapter {
  /** Given when the target cannot be asked. The checks of tokens and ids are then left out too. */
  kind?: TargetKind;
  /** Takes the place of HTTP. */
  transport?: Transport;
  /** Reaches `/health` and `/sandbox`, when the target's URL does not. */
  control?: Transport;
  /** Goes around every call of an operation. */
  wrapChannel?(channel: Channel): Channel;
  /** Why a rule cannot be tested on this target. */
  obstacleTo?(rule: string): string | undefined;
}

export interface SessionOptions {
  /** The target's base URL, which may have a path prefix and has no final slash. */
  url: string;
  inputs: Inputs;
  write?: boolean | undefined;
  /** Rule ids, rule prefixes and operation ids to leave out. */
  exclude?: string[] | undefined;
  /** The state that the target is in now. */
  state?: string | undefined;
  /** Test the `x-origin: kit` operations. By default, only on the reference server. */
  kit?: boolean | undefined;
  /** Fail on assumed rules, and on what is not served. By default, only on the reference server. */
  strict?: boolean | undefined;
  /** Where an API that has one endpoint serves it, under `url`, by the API's name. */
  paths?: Record<string, string> | undefined;
  /** The limit for one response. */
  timeoutSeconds?: number | undefined;
  /** How long a write may take to show, in an API that does not promise it at once. */
  settleSeconds?: number | undefined;
  /** Stops the run after the request in flight, and then cleans up. */
  signal?: AbortSignal | undefined;
  adapter?: TargetAdapter | undefined;
  /** Something that the user should know now, such as a wait. */
  onMessage?: ((message: string) => void) | undefined;
}

export const defaultTimeoutSeconds = 15;
export const defaultSettleSeconds = 8;
