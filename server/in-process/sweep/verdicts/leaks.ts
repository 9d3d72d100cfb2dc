import { textOf } from '../../../../sdk/core/values.ts';
import type { JobCall } from '../calls.ts';
import type { RunRecord } from '../run.ts';
import type { Verdict } from './verdict.ts';

/**
 * A password may hold a slash, so after a colon any `@` may end the user part, unless the colon is a port's.
 * With no colon, an `@` after a slash is taken for a package's, as in `/@acme/crm@1`.
 */
function mayHaveQueryOrUser(url: string): boolean {
  return /\?|^[^/:@]*(@|:(?!\d{1,5}\/).*@)/.test(url.replace(/^\w+:\/\//, ''));
}

/** What a log shows of an error. Its other properties, such as an HTTP client's copy of the request, are not the job's doing. */
function messagesOf(error: unknown): string[] {
  const chain = new Set([error]);
  for (const each of chain) chain.add(Object(each).cause);
  return [...chain].map((each) => Object(each).message ?? each).filter((message) => typeof message === 'string');
}

/** People also keep an id or a server's address among their secrets. A URL's query or user part may hold a key. */
function sendsOpenly({ pathValues, sent: { url, ...fields } }: JobCall, value: string): boolean {
  const isAddress = textOf(url)?.startsWith(value) && !mayHaveQueryOrUser(value);
  return isAddress || [...pathValues, ...Object.values(fields)].includes(value);
}

export function leaks({ error, calls }: RunRecord): Verdict[] {
  const messages = messagesOf(error).join('\n');
  const isPublic = (secret: string): boolean => calls.some((call) => sendsOpenly(call, secret));
  const leaked = calls.findLast(
    ({ credentials, secrets }) =>
      credentials.some((value) => messages.includes(value)) ||
      secrets.some((value) => messages.includes(value) && !isPublic(value)),
  );
  if (!leaked) return [];
  const problem = 'the job threw an error whose message holds a credential or a secret';
  return [{ kind: 'leak', operationId: leaked.operation.operationId, problem }];
}
