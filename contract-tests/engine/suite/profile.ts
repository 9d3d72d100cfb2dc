import type { Dialect } from '../checks/dialect.ts';
import type { Protocol } from '../context/protocol.ts';
import type { Session } from '../context/session.ts';
import type { TestContext } from '../context/test-context.ts';
import type { Reply } from '../http/messages.ts';
import type { Case } from './case.ts';
import type { Fuzzing } from './fuzzing.ts';
import type { StatedRule } from './rule.ts';
import type { Samples } from './samples.ts';
import type { SweepsOf } from './sweeps.ts';

/** All that is known of one API, as the engine takes it. */
export interface ApiProfile {
  /** What `--api` calls it, and the first part of its rules' ids. */
  name: string;
  title: string;
  /** Two profiles share one when they reach the same operations in different ways. */
  dialect: Dialect;
  rules: Record<string, StatedRule>;
  cases: Case[];
  /** Plain HTTP, unless this is given. */
  protocol?(session: Session): Protocol;
  /** The default path of its one endpoint, if it has only one. The config key `<name>Path` changes it. */
  endpointPath?: string;
  /** A read with one token, which shows that the target is up and knows the token. */
  ping(session: Session, token: string | null): Promise<Reply>;
  /**
   * Tries what the config says, so that a slip in it is not reported as broken rules. `t` uses the entries that the
   * run's cases use, and may write if one of them does. `pings` holds the answer to each token.
   */
  checkInputs?(t: TestContext, pings: Map<string, Reply>, writes: boolean): Promise<void>;
  samples?: Samples;
  sweepsOf?: SweepsOf;
  fuzzing?: Fuzzing;
}
