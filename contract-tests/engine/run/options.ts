import type { SessionOptions } from '../context/options.ts';
import type { CaseResult, KnownFailure } from './results.ts';

export interface RunOptions extends SessionOptions {
  /** All of them by default. */
  apis?: string[] | undefined;
  /** Rule ids, prefixes, `documented` or `essential`. */
  only?: string[] | undefined;
  /** The same, or the ids of optional operations. */
  require?: string[] | undefined;
  /** How many generated requests to send. */
  fuzz?: number | undefined;
  seed?: number | undefined;
  knownFailures?: KnownFailure[] | undefined;
  /** Accept this run's failures and differences, and give them as `newKnownFailures`. */
  accept?: boolean | undefined;
  waitSeconds?: number | undefined;
  onCase?: ((result: CaseResult, done: number, total: number) => void) | undefined;
}
