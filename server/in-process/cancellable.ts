/**
 * In Node, MSW keeps an unread clone of each response, and one half of a tee is not cancelled until the other is. An app
 * that awaits `body.cancel()`, or leaves a loop over the body, would wait for ever. So the app's half does not wait.
 */
export function cancellable(response: Response): Response {
  const { body } = response;
  if (!body) return response;
  const tee = body.tee.bind(body);
  body.tee = (): ReturnType<typeof tee> => {
    const [forApp, forClone] = tee();
    const reader = forApp.getReader();
    const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
      const { done, value } = await reader.read();
      if (done) controller.close();
      else controller.enqueue(value);
    };
    const cancel = (reason: unknown): void => void reader.cancel(reason).catch(() => {});
    return [new ReadableStream({ pull, cancel }, { highWaterMark: 0 }), forClone];
  };
  return response;
}
