import timers from 'node:timers';

// Taken now, because a test that runs the server in its own process may fake both the globals and this module.
const { setImmediate } = timers;
export const { setTimeout, clearTimeout, setInterval, clearInterval } = timers;

const longestWaitMs = 1000;

/** Express waits on the global `setImmediate`, so it never answers while that is faked and nothing advances it. */
export function requireRunningImmediate(): Promise<void> {
  if (globalThis.setImmediate === setImmediate) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const problem = 'startServer() cannot answer while setImmediate is faked. Leave it real, or use brainkit-sandbox';
    const timer = setTimeout(() => reject(new Error(problem)), longestWaitMs);
    globalThis.setImmediate(() => resolve(clearTimeout(timer)));
  });
}
