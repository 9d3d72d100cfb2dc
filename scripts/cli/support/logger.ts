import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** Stderr for a server. A log that cannot be written, or that nobody reads, neither stops it nor fills its memory. */
export function logOutput(): DestinationStream {
  // Lines are gathered for a moment, because a write costs more than making a line does.
  const batching = { minLength: 8192, periodicFlush: 200 };
  const output = destination({ fd: 2, sync: false, maxLength: 16 * 2 ** 20, ...batching }).on('error', () => {});
  // pino's own flush at the exit blocks on a full pipe, where neither a deadline nor a stop signal can end it.
  process.once('beforeExit', () => output.flush());
  return output;
}

/** JSON lines on stderr, which leaves stdout to what a person reads. */
export function createLogger(): Logger {
  return pino(
    { base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    logOutput(),
  );
}
