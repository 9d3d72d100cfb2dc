import type { Operation } from '../../../openapi/lib/operations.ts';
import { fieldsOf } from '../../../sdk/core/values.ts';
import type { operations } from '../../../sdk/generated/orchestration/schema.ts';
import type { Admission, Api, Arrival } from '../../core/api.ts';
import { bearerToken } from '../../core/auth/bearer.ts';
import { identify, unauthenticated } from '../../core/auth/identify.ts';
import { type Caller, type CallerWork, reading } from '../../core/caller.ts';
import type { Handlers, Reply } from '../../core/handlers.ts';
import { agentToChange, groupToAddTo, orchestrationToChange } from './access.ts';
import * as agentTools from './agent-tools/handlers.ts';
import * as agents from './agents/handlers.ts';
import * as callers from './caller/handlers.ts';
import { tokenKinds, withDemoCredentials } from './credentials.ts';
import { refusalLike, renderError } from './errors.ts';
import * as mcpServers from './mcp-servers/handlers.ts';
import * as orchestrations from './orchestrations/handlers.ts';
import * as proxy from './proxy/handlers.ts';
import { sealedValues } from './sealed-values.ts';
import * as secrets from './secrets/handlers.ts';
import { seed } from './seed.ts';

const handlers = {
  ...mcpServers,
  ...orchestrations,
  ...secrets,
  ...agents,
  ...agentTools,
  ...proxy,
  ...callers,
} satisfies Handlers<operations, Caller>;

/** The checks of a write that need only its path. The handler makes them again, in its transaction. */
async function checkWriteAccess(
  work: CallerWork,
  { orchestration_id, agent_id }: Record<string, string>,
): Promise<undefined> {
  if (orchestration_id) await orchestrationToChange(work, orchestration_id);
  else if (agent_id) await agentToChange(work, agent_id);
  else groupToAddTo(work.principal);
}

async function admit({ runtime, exchange }: Arrival): Promise<Admission<Caller>> {
  const token = bearerToken(exchange.request.headers);
  if (!token) throw unauthenticated('missing bearer token');
  const principal = await identify(runtime, token, Object.keys(tokenKinds));
  if (!principal) throw unauthenticated('invalid or expired PAT');
  const caller = { runtime, principal, gone: exchange.abandoned };
  return {
    context: caller,
    ownerId: principal.ownerId,
    beforeLargeBody: (path) => reading(caller, (work) => checkWriteAccess(work, path)),
  };
}

function headersLike({ status, body }: Reply, { responses }: Operation): Record<string, string> {
  const { revision } = fieldsOf(body);
  const hasTag = responses[status]?.headers?.ETag && typeof revision === 'string';
  // A scripted revision can hold any character, and a header cannot.
  return hasTag ? { ETag: `"${encodeURI(revision)}"` } : {};
}

export const orchestrationApi: Api = {
  name: 'orchestration',
  prefix: '/v2',
  handlers,
  tokenKinds,
  defaultSettings: { mcpServersEnabled: true, secretsAvailable: true, destinationPolicyAvailable: true },
  sealedValues,
  admit,
  renderError,
  refusalLike,
  headersLike,
  seed,
  withDemoCredentials,
};
