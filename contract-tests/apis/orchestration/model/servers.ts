import type { Values } from '../../../engine/http/json.ts';
import { Facts } from '../../../engine/model/facts.ts';
import type { RuleId } from '../rules.ts';

// A small model of one orchestration and one agent, written from the guide. It shares no code with the reference server.

export type Variables = Record<string, string> | null;

export interface Fields {
  url?: string;
  command?: string;
  args?: string[] | null;
  env?: Variables;
  headers?: Variables;
  is_enabled?: boolean | null;
  icon?: string;
  icon_color?: string;
}

export type Step =
  | { call: 'createMcpServer' | 'updateMcpServer'; name: string; fields: Fields }
  | { call: 'deleteMcpServer'; name: string }
  | { call: 'updateSecrets'; key: string }
  | { call: 'updateAgent'; rows: { name: string; is_enabled: boolean }[] }
  | { call: 'updateOrchestration'; isMember: boolean };

const stepRules: Record<Step['call'], RuleId> = {
  createMcpServer: 'orchestration.create.stores',
  updateMcpServer: 'orchestration.update.partial',
  deleteMcpServer: 'orchestration.delete.removes',
  updateSecrets: 'orchestration.secrets.set-and-remove',
  updateAgent: 'orchestration.agents.lifecycle',
  updateOrchestration: 'orchestration.orchestrations.lifecycle',
};

export function ruleOf({ call }: Step): RuleId {
  return stepRules[call];
}

function references(variables: Variables | undefined): Record<string, string> {
  const pairs = Object.entries(variables ?? {}).map(([name, value]) => [name, value.match(/\$\{(\w+)\}/)?.[1]]);
  return Object.fromEntries(pairs.filter(([, secret]) => secret));
}

/** What a response shows of `env` or `headers`. */
function shown(field: string, variables: Variables): Values {
  return { [`${field}_keys`]: Object.keys(variables ?? {}).sort(), [`${field}_refs`]: references(variables) };
}

export class Model {
  readonly servers = new Map<string, Facts>();
  readonly #secrets = new Set<string>();
  #rows = new Map<string, boolean>();
  #isMember = false;

  /** The errors that the guide allows for a step, each with its rule. With none, the step must succeed. */
  refusals(step: Step): [error: string, rule: RuleId][] {
    if (!('name' in step)) return [];
    const isStored = this.servers.has(step.name);
    const isCreate = step.call === 'createMcpServer';
    const { env, headers, args, is_enabled, url, command }: Fields = 'fields' in step ? step.fields : {};
    const secrets = [env, headers].flatMap((variables) => Object.values(references(variables)));
    const all: [unknown, string, RuleId][] = [
      [!isCreate && !isStored, '404', 'orchestration.not-found.server'],
      [isCreate && isStored, 'scoped_mcp_server_exists', 'orchestration.create.duplicate'],
      [step.name.startsWith('brainbase-'), 'reserved_name', 'orchestration.name.reserved'],
      [isCreate && !url && !command, 'transport_required', 'orchestration.create.transport-required'],
      [url?.startsWith('http:'), 'invalid_destination', 'orchestration.destination.url-form'],
      [
        args?.some((argument) => argument.includes('${')),
        'reference_not_allowed',
        'orchestration.references.misplaced',
      ],
      [
        secrets.some((secret) => !this.#secrets.has(secret)),
        'unknown_secret_reference',
        'orchestration.references.unknown',
      ],
      [is_enabled === null, 'invalid_value', 'orchestration.update.null-enabled-refused'],
    ];
    return all.filter(([applies]) => applies).map(([, error, rule]) => [error, rule]);
  }

  /** Takes a step that has succeeded. `name` is what its checks are called. */
  apply(step: Step, name: string, rule: RuleId = ruleOf(step)): void {
    if (step.call === 'updateSecrets') this.#secrets.add(step.key);
    else if (step.call === 'updateAgent') this.#rows = new Map(step.rows.map((row) => [row.name, row.is_enabled]));
    else if (step.call === 'updateOrchestration') this.#isMember = step.isMember;
    else if (step.call === 'deleteMcpServer') this.servers.delete(step.name);
    else this.#write(step.name, step.fields, name, rule);
  }

  /** The status of each enabled server that the agent inherits. */
  inherited(): Record<string, string> {
    const names = [...this.servers]
      .filter(([, facts]) => this.#isMember && facts.get('is_enabled'))
      .map(([name]) => name);
    const statusOf = (name: string): string =>
      !this.#rows.has(name) ? 'inherited' : this.#rows.get(name) ? 'overridden' : 'suppressed';
    return Object.fromEntries(names.map((name) => [name, statusOf(name)]));
  }

  #write(name: string, { env, headers, args, ...plain }: Fields, step: string, rule: RuleId): void {
    const stored = this.servers.get(name);
    const facts = stored ?? new Facts();
    this.servers.set(name, facts);
    facts.promise({ ...plain, args: args ?? undefined }, { rule, step });
    if (args === null) facts.promise({ args: [] }, { rule: 'orchestration.update.null-args-clears', step });
    for (const [field, variables] of Object.entries({ env, headers })) {
      if (!stored) facts.promise(shown(field, variables ?? null), { rule, step });
      else if (variables === null)
        facts.promise(shown(field, null), { rule: 'orchestration.update.null-env-clears', step });
      else if (Object.keys(variables ?? {}).length > 0)
        facts.promise(shown(field, variables ?? null), { rule: 'orchestration.update.env-replaces', step });
    }
  }
}
