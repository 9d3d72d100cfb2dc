import type { RunRecord } from '../run.ts';
import type { Verdict } from './verdict.ts';

/** What a log shows of an error. Its other properties, such as an HTTP client's copy of the request, are not the job's doing. */
function messagesOf(error: unknown): string[] {
  const chain = new Set([error]);
  for (const each of chain) chain.add(Object(each).cause);
  return [...chain].map((each) => Object(each).message ?? each).filter((message) => typeof message === 'string');
}

export function leaks({ error, calls }: RunRecord): Verdict[] {
  const messages = messagesOf(error).join('\n');
  // A value that the job also sends in the open, such as a server's address, is no secret.
  const isOpen = (value: string): boolean =>
    calls.some(({ credentials, request }) => !credentials.includes(value) && request.includes(value));
  const isShown = (value: string): boolean => messages.includes(value) && !isOpen(value);
  const leaked = calls.findLast(({ credentials }) => credentials.some(isShown));
  if (!leaked) return [];
  const problem = 'the job threw an error whose message holds a credential or a secret';
  return [{ kind: 'leak', operationId: leaked.operation.operationId, problem }];
}
