import { relayed } from './relay.ts';

/**
 * In Node, MSW keeps an unread clone of each response, and one half of a tee is not cancelled until the other is. An app
 * that awaits `body.cancel()`, or leaves a loop over the body, would wait for ever. So the app's half does not wait.
 */
export function cancellable(response: Response): Response {
  const { body } = response;
  if (!body) return response;
  const tee = body.tee.bind(body);
  const teeWithoutWaiting = (): ReturnType<typeof tee> => {
    const [forApp, forClone] = tee();
    return [relayed(forApp), forClone];
  };
  body.tee = teeWithoutWaiting;
  return response;
}
