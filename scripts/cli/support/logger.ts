import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** JSON lines on stderr, which leaves stdout to what a person reads. */
export function createLogger(): Logger {
  return pino(
    { base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ fd: 2, sync: false }),
  );
}
