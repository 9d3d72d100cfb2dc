/** The same chunks in a stream of our own. To cancel it does not wait for the source to be cancelled. */
export function relayed<Chunk>(
  source: ReadableStream<Chunk>,
  beforeFailure?: () => Promise<unknown>,
): ReadableStream<Chunk> {
  const reader = source.getReader();
  const pull = async (controller: ReadableStreamDefaultController<Chunk>): Promise<void> => {
    const { done, value } = await reader.read().catch(async (error) => {
      await beforeFailure?.();
      throw error;
    });
    if (done) controller.close();
    else controller.enqueue(value);
  };
  const cancel = (reason: unknown): void => void reader.cancel(reason).catch(() => {});
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}
