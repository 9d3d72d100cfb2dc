import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** JSON lines on stderr, which leaves stdout to what a person reads. */
export function createLogger(): Logger {
  // A log that cannot be written, as on a full disk, must neither stop the server nor fill its memory.
  const output = destination({ fd: 2, sync: false, maxLength: 16 * 2 ** 20 }).on('error', () => {});
  return pino(
    { base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    output,
  );
}
