import type { Work } from '../../../core/runtime.ts';
import { refuse } from '../errors.ts';
import type { Schemas } from '../types.ts';

type Edge = Schemas['Edge'];
type Trigger = Schemas['Trigger'];

export interface Graph {
  edges: Edge[];
  triggers: Trigger[];
}

interface GraphChange {
  edges?: Schemas['EdgeInputs'] | undefined;
  triggers?: Schemas['TriggerInputs'] | undefined;
}

interface Setting extends Pick<Work, 'ids' | 'now'> {
  orchestration_id: string;
}

/** Each agent that a change names, with the field that names it. */
export function agentsNamedIn({ edges = [], triggers = [] }: GraphChange): [field: string, id: string][] {
  return [
    ...edges.flatMap((edge, index) =>
      (['from_agent_id', 'to_agent_id'] as const).map((end): [string, string] => [`edges[${index}].${end}`, edge[end]]),
    ),
    ...triggers.flatMap((trigger, outer) =>
      (trigger.edges ?? []).map(({ to_agent_id }, index): [string, string] => [
        `triggers[${outer}].edges[${index}].to_agent_id`,
        to_agent_id,
      ]),
    ),
  ];
}

/** The graph without the edges of agents that have left, or have been deleted. */
export function amongMembers({ edges, triggers }: Graph, members: string[]): Graph {
  const present = new Set(members);
  const reachesMember = ({ to_agent_id }: { to_agent_id: string }): boolean => present.has(to_agent_id);
  return {
    edges: edges.filter((edge) => present.has(edge.from_agent_id) && reachesMember(edge)),
    triggers: triggers.map((trigger) => ({ ...trigger, edges: trigger.edges.filter(reachesMember) })),
  };
}

interface Identity {
  id: string;
  created_at?: string;
}

/** Gives each item an identity: that of the stored item with the same key, or else a new one. */
function identify<Item extends object>(
  { ids, now }: Setting,
  field: string,
  items: Item[],
  stored: Map<unknown, Identity>,
  keyOf: (item: Item) => string,
): (Item & Required<Identity>)[] {
  const seen = new Set<string>();
  return items.map((item, index) => {
    const key = keyOf(item);
    if (seen.has(key)) throw refuse('invalid_value', `${field}[${index}] repeats an earlier one`);
    seen.add(key);
    const { id = ids.uuid(), created_at = now } = stored.get(key) ?? {};
    return { id, ...item, created_at };
  });
}

function replaceEdges(setting: Setting, stored: Edge[], inputs: Schemas['EdgeInputs']): Edge[] {
  const endsOf = (edge: Omit<Edge, 'id'>): string => `${edge.from_agent_id} ${edge.to_agent_id}`;
  const edges = inputs.map((input) => ({
    orchestration_id: setting.orchestration_id,
    from_agent_id: input.from_agent_id.toLowerCase(),
    to_agent_id: input.to_agent_id.toLowerCase(),
    description: input.description ?? null,
    payload_schema: input.payload_schema ?? null,
    settings: input.settings ?? {},
  }));
  return identify(setting, 'edges', edges, new Map(stored.map((edge) => [endsOf(edge), edge])), endsOf);
}

function replaceTriggers(setting: Setting, stored: Trigger[], inputs: Schemas['TriggerInputs']): Trigger[] {
  const byNode = new Map(stored.map((trigger) => [trigger.node_id, trigger]));
  const triggers = inputs.map(({ node_id, trigger_type, cron_expression, is_active = false, ...input }) => ({
    orchestration_id: setting.orchestration_id,
    node_id: node_id?.toLowerCase() ?? setting.ids.uuid(),
    trigger_type,
    cron_expression,
    is_active,
    state: is_active ? 'live' : 'off',
    configured_props: input.configured_props ?? {},
    // This server fires no trigger.
    last_run_at: null,
    trigger_count: 0,
    edges: input.edges ?? [],
    updated_at: setting.now,
  }));
  return identify(setting, 'triggers', triggers, byNode, ({ node_id }) => node_id).map((trigger, index) => {
    const edges = trigger.edges.map((input) => ({
      trigger_id: trigger.id,
      to_agent_id: input.to_agent_id.toLowerCase(),
      description: input.description ?? null,
      payload_schema: input.payload_schema ?? null,
    }));
    const byAgent = new Map(byNode.get(trigger.node_id)?.edges.map((edge) => [edge.to_agent_id, edge]));
    const field = `triggers[${index}].edges`;
    return { ...trigger, edges: identify(setting, field, edges, byAgent, ({ to_agent_id }) => to_agent_id) };
  });
}

export function changeGraph(setting: Setting, stored: Graph, { edges, triggers }: GraphChange): Graph {
  return {
    edges: edges ? replaceEdges(setting, stored.edges, edges) : stored.edges,
    triggers: triggers ? replaceTriggers(setting, stored.triggers, triggers) : stored.triggers,
  };
}
