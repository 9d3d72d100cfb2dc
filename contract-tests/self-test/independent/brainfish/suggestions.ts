import { createHash, randomUUID } from 'node:crypto';
import { collectionWith } from './collections.ts';
import { ApiError, owned } from './errors.ts';
import { boolean, optional, parse, text, uuid } from './input.ts';
import type { Call, Reply } from './model.ts';

const WINDOW_MS = 5 * 60_000;

export function suggestArticle(call: Call): Reply {
  const input = parse(call.body, { content: text(1), collection_id: optional(uuid), new_article: optional(boolean) });
  if (input.collection_id !== undefined) owned(call, 'collection', collectionWith(input.collection_id));
  const digest = createHash('sha256').update(input.content).digest('hex');
  const key = call.on('suggestion-cache-shared') ? digest : `${call.team.id}:${digest}`;
  if ((call.suggestions.get(key) ?? 0) > Date.now())
    throw new ApiError(409, 'conflict', 'This content is already under analysis');
  call.suggestions.set(key, Date.now() + WINDOW_MS);
  return { json: { data: { task_id: randomUUID(), status: 'queued' }, message: 'The content is queued for analysis' } };
}
