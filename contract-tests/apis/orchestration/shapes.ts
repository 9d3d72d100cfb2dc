import type { Schema } from '../../../openapi/lib/document.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import type { PromisedShape } from '../../engine/checks/dialect.ts';
import { anything, flag, listOf, objectWith, orNull, text } from '../../engine/checks/shapes.ts';

// What the vendor says of its responses, and no more. The guide names a server's fields, and gives few types.

const names = orNull(listOf(text));
const references: Schema = { type: ['object', 'null'] };

const serverFields = {
  id: anything,
  name: text,
  url: orNull(text),
  command: orNull(text),
  args: names,
  is_enabled: flag,
  icon: anything,
  icon_color: anything,
  env_refs: references,
  env_keys: names,
  headers_refs: references,
  headers_keys: names,
  created_at: anything,
  updated_at: anything,
};

const successes: Record<string, Schema> = {
  listMcpServers: objectWith({ enabled: flag, servers: listOf(objectWith(serverFields)) }),
  createMcpServer: objectWith(serverFields),
  updateMcpServer: objectWith(serverFields),
  listInheritedMcpServers: objectWith({
    enabled: flag,
    source: orNull(objectWith({ kind: anything, id: anything, name: anything })),
    ambiguous: flag,
    degraded: anything,
    warnings: listOf(anything),
    servers: listOf(objectWith({ ...serverFields, status: { enum: ['inherited', 'overridden', 'suppressed'] } })),
  }),
};

const coded = objectWith({ detail: objectWith({ code: text, message: text }) });
const plain = objectWith({ detail: text });
// The one 403 that the vendor gives a code.
const refusedAgent = objectWith({ detail: objectWith({ code: { const: 'agent_credential_refused' } }) });

/** Whether it is one of the five endpoints that the guide describes. */
export function isGuideEndpoint(operationId: string): boolean {
  return operationId in successes || operationId === 'deleteMcpServer';
}

export function promisedShape({ operationId }: Operation, status: number): PromisedShape | undefined {
  if (status === 401 || status === 404) return { rule: 'orchestration.envelope.plain', schema: plain };
  if (status === 403) return { rule: 'orchestration.envelope.plain', schema: { if: refusedAgent, else: plain } };
  if (!isGuideEndpoint(operationId)) return undefined;
  if ([400, 409, 503].includes(status)) return { rule: 'orchestration.envelope.coded', schema: coded };
  // The guide does not say that an update answers with the server.
  const schema = status < 300 && !(status === 204 && operationId === 'updateMcpServer') && successes[operationId];
  return schema ? { rule: 'orchestration.responses.shape', schema } : undefined;
}
