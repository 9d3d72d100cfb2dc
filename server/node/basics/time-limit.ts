import { setTimeout } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { Semaphore } from '../../core/basics/queues.ts';

// The later tries are for a busy machine, where the clock runs on while the job waits for the processor.
const clockAllowances = [1, 3, 9];

function runOrGiveUp<Result>(job: () => Result, cpuMs: number): Result | undefined {
  for (const allowance of clockAllowances) {
    const before = process.cpuUsage();
    try {
      return runInNewContext('job()', { job }, { timeout: cpuMs * allowance });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 > cpuMs * 0.8) break;
  }
  return undefined;
}

const jobs = new Semaphore(1);

/**
 * Runs a pure, synchronous job, and gives undefined if it needs more than about `cpuMs` of processor time.
 * After a job, the next one waits for as long as that job took, so that other requests are served.
 */
export async function withinTimeLimit<Result>(job: () => Result, cpuMs: number): Promise<Result | undefined> {
  const release = await jobs.acquire();
  const started = performance.now();
  try {
    return runOrGiveUp(job, cpuMs);
  } finally {
    void setTimeout(performance.now() - started).then(release);
  }
}
