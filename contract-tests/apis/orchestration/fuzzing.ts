import type { ContractOperation } from '../../engine/checks/contract.ts';
import { at, listAt, parseJson, textAt, type Values } from '../../engine/http/json.ts';
import { untyped } from '../../engine/suite/case.ts';
import type { Fuzzing, Lifecycle } from '../../engine/suite/fuzzing.ts';
import type { Context } from './builders.ts';
import { codeIn } from './dialect.ts';
import { idleCommand, publicUrl } from './fixtures.ts';
import { playSequence, sequences } from './plans/sequences.ts';

const namingFields: Record<string, string> = {
  createOrchestration: 'name',
  updateOrchestration: 'name',
  createAgent: 'title',
  updateAgent: 'title',
};

/** Members of the scratch orchestration may start its servers, so no generated text gets to be a command or a host. */
function withIdleTransport(args: Values): Values {
  const { command, url } = args;
  return {
    ...args,
    ...(command !== undefined && command !== null && { command: typeof command === 'string' ? idleCommand : {} }),
    ...(url !== undefined && url !== null && { url: typeof url === 'string' ? publicUrl : {} }),
  };
}

/** A live schedule spends credits, and would go on doing so if its orchestration could not be removed. */
function withTriggersOff(args: Values): Values {
  if (!Array.isArray(args.triggers)) return args;
  const off = (trigger: Values): Values => {
    const isActive = at(trigger, 'is_active');
    // A value of the wrong type must stay wrong, and must not be one that a lax server reads as true.
    return isActive ? { ...trigger, is_active: isActive === true ? false : {} } : trigger;
  };
  return { ...args, triggers: args.triggers.map(off) };
}

async function confine(t: Context, { operationId }: ContractOperation, args: Values): Promise<Values> {
  const { prefix } = t.session;
  if (t.uses('scratchOrchestration') && /^(create|update)McpServer$/.test(operationId)) {
    const name = operationId === 'createMcpServer' ? t.name() : args.name;
    return { ...withIdleTransport(args), name };
  }
  const field = namingFields[operationId];
  const named = field && typeof args[field] === 'string' && { [field]: `${prefix}-${args[field]}` };
  return withTriggersOff({ ...args, ...named });
}

/** No schema can forbid two headers, or two members, whose names differ only in letter case, or two rows of one name. */
function repeatsAName(body: unknown): boolean {
  const rows = listAt(body, 'mcp_servers');
  const lowered = (names: unknown[]): string[] => names.map((name) => String(name).toLowerCase());
  const lists = [
    rows.map((row) => at(row, 'name')),
    lowered(listAt(body, 'members')),
    lowered(listAt(body, 'triggers').flatMap((trigger) => at(trigger, 'node_id') ?? [])),
    ...[body, ...rows].map((server) => lowered(Object.keys(at(server, 'headers') ?? {}))),
  ];
  return lists.some((names) => new Set(names).size < names.length);
}

function byId(noun: string, idArgument: string, nameField: string): Lifecycle {
  return {
    read: `get${noun}`,
    remove: `delete${noun}`,
    key: (args, made) =>
      textAt(made, nameField) === args[nameField] ? { [idArgument]: textAt(made, 'id') } : undefined,
  };
}

export const fuzzing: Fuzzing = {
  referenceFields: /(members|edges|template_slug)$/,
  // A generated revision is always stale, so that few updates would get as far as a success.
  pinnedFields: ['expected_revision', 'group_id'],
  confine: untyped(confine),
  lifecycles: {
    // A server has no GET of its own, so an update stands in for one.
    createMcpServer: {
      read: 'updateMcpServer',
      readOptions: { is_enabled: false },
      remove: 'deleteMcpServer',
      key: ({ orchestration_id, name }, made) =>
        textAt(made, 'name') === name ? { orchestration_id, name } : undefined,
    },
    createOrchestration: byId('Orchestration', 'orchestration_id', 'name'),
    createAgent: byId('Agent', 'agent_id', 'title'),
  },
  callsItMalformed: ({ status, json, request }) =>
    status === 422 || (codeIn(json) === 'invalid_value' && !repeatsAName(parseJson(request.body ?? ''))),
  sequences: {
    needs: [['scratchOrchestration', 'scratchAgent'], ['group']],
    steps: untyped(sequences),
    play: untyped(playSequence),
  },
};
