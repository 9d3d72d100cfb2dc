import { referencesIn } from '../../../../sdk/orchestration/rules/references.ts';
import { isReservedName, mostServers } from '../../../../sdk/orchestration/rules/server-fields.ts';
import type { Work } from '../../../core/runtime.ts';
import { refuse } from '../errors.ts';
import {
  applyChange,
  checkDestination,
  checkSyntax,
  checkTransport,
  emptyDefinition,
  writtenValues,
} from '../rules/definition.ts';
import { listSecretKeys } from '../secret-keys.ts';
import type { Schemas } from '../types.ts';
import { listServerNames, type SealedMcpServer, saveServer } from './store.ts';

type Change = Schemas['McpServerUpdate'];

async function checkReferences({ db, settings }: Work, orchestrationId: string, change: Change): Promise<void> {
  const referring = writtenValues(change).filter(({ value }) => referencesIn(value).length > 0);
  if (referring.length === 0) return;
  if (!settings.secretsAvailable) {
    throw refuse('orchestration_secrets_unavailable', 'Secret references cannot be checked right now');
  }
  const keys = new Set(await listSecretKeys(db, orchestrationId));
  const unknown = referring.find(({ value }) => referencesIn(value).some((key) => !keys.has(key)));
  if (unknown) {
    throw refuse(
      'unknown_secret_reference',
      `${unknown.field} refers to a secret that the orchestration does not have`,
    );
  }
}

/** The server after a change, once the change has passed every rule. Only what is being written is checked. */
async function changed(work: Work, stored: SealedMcpServer, change: Change): Promise<SealedMcpServer> {
  const definition = applyChange(stored, change, work);
  checkTransport(definition);
  checkSyntax(change);
  await checkReferences(work, stored.orchestration_id, change);
  if (change.url && definition.url) {
    if (!work.settings.destinationPolicyAvailable) {
      throw refuse('mcp_destination_policy_unavailable', 'The destination cannot be checked right now');
    }
    checkDestination(definition.url, work.allowedDestinations);
  }
  const { icon = stored.icon, icon_color = stored.icon_color } = change;
  return { ...stored, ...definition, icon, icon_color, updated_at: work.now };
}

export async function addServer(
  work: Work,
  orchestrationId: string,
  input: Schemas['McpServerCreate'],
): Promise<SealedMcpServer> {
  if (isReservedName(input.name)) {
    throw refuse('reserved_name', "name must not start with 'brainbase-' or 'brainbase_'");
  }
  const blank: SealedMcpServer = {
    ...emptyDefinition(input.name),
    id: work.ids.uuid(),
    orchestration_id: orchestrationId,
    icon: null,
    icon_color: null,
    created_at: work.now,
    updated_at: work.now,
  };
  const server = await changed(work, blank, input);
  const names = await listServerNames(work.db, orchestrationId);
  if (names.includes(input.name)) {
    throw refuse('scoped_mcp_server_exists', 'name is already used by a server of this orchestration');
  }
  if (names.length >= mostServers)
    throw refuse('invalid_value', `An orchestration holds at most ${mostServers} servers`);
  await saveServer(work.db, server);
  return server;
}

export async function changeServer(work: Work, stored: SealedMcpServer, change: Change): Promise<SealedMcpServer> {
  const server = await changed(work, stored, change);
  await saveServer(work.db, server);
  return server;
}
