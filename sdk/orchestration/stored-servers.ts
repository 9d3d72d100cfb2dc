import { isApiError } from '../core/errors.ts';
import { withHints } from '../core/hints.ts';
import type { CallOptions } from '../core/options.ts';
import { fieldsOf, type Values } from '../core/values.ts';
import type { OrchestrationClient } from './client.ts';
import type { Definition } from './definition.ts';
import { differingFields, droppedValues, fullUpdate, type StoredServer } from './plan.ts';

function isListOfText(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** A list that cannot be compared must not read as "no servers" or "no values". */
function problemWith({ enabled, servers }: Values): string | undefined {
  if (typeof enabled !== 'boolean' || !Array.isArray(servers)) return 'the body lacks enabled or servers';
  const names = new Set<unknown>();
  for (const { name, env_keys, headers_keys, args, ...rest } of servers.map(fieldsOf)) {
    if (typeof name !== 'string' || /^\.{0,2}$/.test(name)) return 'a server has no name';
    if (names.has(name)) return 'two servers have the same name';
    if (!isListOfText(env_keys) || !isListOfText(headers_keys)) return 'a server lacks env_keys or headers_keys';
    const texts = [rest.url, rest.command, rest.icon, rest.icon_color].map((text) => text ?? '');
    if (!isListOfText(args ?? []) || !isListOfText(texts)) return 'a field of a server is not text';
    names.add(name);
  }
  return undefined;
}

/** The servers of one orchestration. The API has no conditional write, so each write copes with another writer itself. */
export class StoredServers {
  constructor(
    private readonly client: OrchestrationClient,
    private readonly orchestration_id: string,
    private readonly options: CallOptions,
  ) {}

  async list(): Promise<Map<string, StoredServer>> {
    const { orchestration_id } = this;
    const options = withHints(this.#withoutExtra(), { problemWith, fresh: true });
    const { enabled, servers } = await this.client.listMcpServers({ orchestration_id }, options);
    if (!enabled) throw new RangeError('Orchestration MCP servers are disabled on this deployment');
    return new Map(servers.map((server) => [server.name, server]));
  }

  /** A 409 is fine when the server is there as wanted: an attempt whose answer was lost, or a twin run, made it. */
  async create(wanted: Definition): Promise<void> {
    const { orchestration_id } = this;
    try {
      await this.client.createMcpServer({ ...wanted, orchestration_id }, withHints(this.options, { repeatable: true }));
    } catch (error) {
      if (!isApiError(error, 'scoped_mcp_server_exists')) throw error;
      const existing = (await this.list()).get(wanted.name);
      if (!existing || differingFields(wanted, existing).length > 0) throw error;
      // Its values cannot be compared.
      await this.update(wanted, []);
    }
  }

  /** Erases no value but those in `dropped`, which the plan saw. `kept` names the fields to leave as they are stored. */
  async update(wanted: Definition, dropped: string[], kept: readonly string[] = []): Promise<void> {
    const current = (await this.list()).get(wanted.name);
    const unseen = current ? droppedValues(current, wanted).filter((field) => !dropped.includes(field)) : [];
    if (unseen.length > 0) {
      throw new RangeError(`The server gained ${unseen.join(', ')} during the run, so it was not updated`);
    }
    const fields = Object.fromEntries(Object.entries(fullUpdate(wanted)).filter(([field]) => !kept.includes(field)));
    const { orchestration_id } = this;
    await this.client.updateMcpServer({ ...fields, orchestration_id, name: wanted.name }, this.options);
  }

  /** Removes a server only if it is still the one that the plan saw. */
  async remove({ name, id, updated_at }: StoredServer): Promise<void> {
    const current = (await this.list()).get(name);
    if (!current) return;
    if (current.id !== id || current.updated_at !== updated_at) {
      throw new RangeError('Someone else changed the server during the run, so it was not removed');
    }
    const { orchestration_id } = this;
    try {
      await this.client.deleteMcpServer(
        { orchestration_id, name },
        withHints(this.#withoutExtra(), { repeatable: true }),
      );
    } catch (error) {
      // A 404 also means an orchestration that is out of reach, and then the list fails too.
      if (!isApiError(error, 404) || (await this.list()).has(name)) throw error;
    }
  }

  /** `extra` describes a server, so it goes only with a create or an update. */
  #withoutExtra(): CallOptions {
    return { ...this.options, extra: undefined };
  }
}
