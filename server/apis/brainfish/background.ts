import { singleFlight } from '../../core/basics/queues.ts';
import { messageOf } from '../../core/basics/startup-error.ts';
import type { Runtime } from '../../core/runtime.ts';
import { Embedder } from './search/embedder.ts';
import { teamsWithQueuedTasks } from './tasks/store.ts';
import { runQueuedTasks } from './tasks/worker.ts';
import type { Background } from './types.ts';

export function startBackground(runtime: Runtime): Background {
  const { embeddings: endpoint, log, sweepMs } = runtime;
  const stopping = new AbortController();
  const { signal } = stopping;
  const embedder = endpoint && new Embedder(runtime.store, endpoint, log, signal);
  const report = (error: unknown): undefined => {
    if (!signal.aborted) log.error({ failure: messageOf(error) }, 'A task could not run');
  };
  const runTasks = singleFlight((teamId) => runQueuedTasks(runtime, teamId, signal).catch(report));
  const sweep = async (): Promise<void> => {
    void embedder?.sweep();
    for (const teamId of (await runtime.store.read(teamsWithQueuedTasks).catch(report)) ?? []) void runTasks(teamId);
  };
  const timer = sweepMs === undefined ? undefined : setInterval(sweep, sweepMs);
  timer?.unref();
  sweep();
  return {
    embedder,
    runTasks,
    stop(): void {
      clearInterval(timer);
      stopping.abort();
    },
  };
}
