/** Runs a job one at a time. Calls that come during a run share the one run that follows it. The job must not reject. */
export function singleFlight<Result>(job: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return job();
    });
    last = next;
    return next;
  };
}
