import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isApiError, type OrchestrationSchemas } from '../../../../sdk/index.ts';
import { requireUnchanged } from '../../guards.ts';
import { type Choice, Select } from '../../parts/fields.tsx';
import { FormDialog } from '../../parts/form.tsx';
import { Badge, Button, Card } from '../../parts/layout.tsx';
import { type ActionRow, ActionRows, AddButton } from '../../parts/writing.tsx';
import { FieldError } from '../../refusals.ts';
import { NewAgent } from '../create-forms.tsx';
import type { Section } from './data.ts';
import { warningOfLeaving } from './overrides.ts';

type Agent = OrchestrationSchemas['Agent'];

/** Its title, with the end of its id if another agent has that title too. */
function labelOf({ id, title }: Agent, { agents }: Section): string {
  return agents.some((other) => other.title === title && other.id !== id) ? `${title} (…${id.slice(-6)})` : title;
}

function otherHomeOf({ id }: Agent, { orchestration, orchestrations }: Section): string | undefined {
  return orchestrations.find((other) => other.id !== orchestration.id && other.members?.includes(id))?.name;
}

/** The edges and the triggers' edges that go when an agent leaves. */
function edgesOf(agentId: string, { edges = [], triggers = [] }: OrchestrationSchemas['Orchestration']): unknown[] {
  return [
    ...edges.filter((edge) => edge.from_agent_id === agentId || edge.to_agent_id === agentId),
    ...triggers.flatMap((trigger) => trigger.edges.filter((edge) => edge.to_agent_id === agentId)),
  ];
}

function AddMember({ section, onClose }: { section: Section; onClose(): void }): VNode {
  const { client, orchestration_id, orchestration, agents, save } = section;
  const [agent_id, choose] = useState('');
  const [isCreating, setCreating] = useState(false);
  const choices = agents
    .filter(({ id }) => id === agent_id || !orchestration.members.includes(id))
    .map((agent): Choice => {
      const home = otherHomeOf(agent, section);
      return { value: agent.id, label: labelOf(agent, section) + (home ? ` (in ${home})` : ''), disabled: !!home };
    });
  const title = agents.find(({ id }) => id === agent_id)?.title ?? 'the agent';
  const add = (): Promise<unknown> =>
    client.addMember({ orchestration_id, agent_id }).catch((error) => {
      if (!isApiError(error, 'agent_already_in_orchestration')) throw error;
      throw new FieldError(
        'agent',
        `Someone has put ${title} in another orchestration. Remove it from that one first.`,
      );
    });
  const hint = choices.every(({ disabled }) => disabled) ? 'No agent is free, so create one. ' : '';
  return (
    <>
      <FormDialog
        title="Add member"
        problems={{ agent: agent_id === '' ? 'Choose an agent.' : undefined }}
        subjects={{}}
        save={() => save(add, `Added ${title}.`)}
        onClose={onClose}
      >
        {(errors) => (
          <div class="field">
            <Select
              label="Agent"
              hint={`${hint}An agent can be in one orchestration only.`}
              choices={[{ value: '', label: 'Choose…' }, ...choices]}
              value={agent_id}
              error={errors.agent}
              onChange={choose}
            />
            <Button label="New agent" onClick={() => setCreating(true)} />
          </div>
        )}
      </FormDialog>
      {isCreating && (
        <NewAgent
          client={client}
          group_id={orchestration.group_id}
          save={save}
          onCreated={choose}
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}

export function Members(section: Section): VNode {
  const { client, orchestration_id, orchestration, agents, save } = section;
  const [isAdding, setAdding] = useState(false);
  const rowFor = (agent: Agent): ActionRow => {
    const { id: agent_id, runtime_kind } = agent;
    const name = labelOf(agent, section);
    const otherHome = otherHomeOf(agent, section);
    const edges = edgesOf(agent_id, orchestration);
    const remove = async (): Promise<unknown> => {
      const current = await client.getOrchestration({ orchestration_id });
      requireUnchanged(
        `the edges of ${name}`,
        edges,
        current.members.includes(agent_id) ? edgesOf(agent_id, current) : edges,
      );
      return client.removeMember({ orchestration_id, agent_id });
    };
    const lostEdges = edges.length > 0 ? ` Its edges (${edges.length}) are deleted.` : '';
    return {
      key: agent_id,
      name,
      content: (
        <>
          <a href={`#/agents/${agent_id}`}>{name}</a>
          <Badge>{runtime_kind}</Badge>
          {otherHome && <p class="problem">It inherits no servers, because it is also in {otherHome}.</p>}
          {runtime_kind === 'kafka' && <p class="problem">It inherits no servers on this legacy runtime.</p>}
        </>
      ),
      actions: [
        {
          label: 'Remove',
          kind: 'danger',
          question: async () =>
            `Remove ${name} from ${orchestration.name}? It loses the inherited servers and secrets, and keeps its own.${lostEdges} ${await warningOfLeaving(section, agent_id)}`.trim(),
          write: remove,
          done: `Removed ${name} from ${orchestration.name}.`,
        },
      ],
    };
  };
  const members = agents.filter(({ id }) => orchestration.members.includes(id));
  return (
    <Card title="Members" actions={<AddButton label="Add member" onClick={() => setAdding(true)} />}>
      <ActionRows rows={members.map(rowFor)} empty="There are no members yet." save={save} />
      {isAdding && <AddMember section={section} onClose={() => setAdding(false)} />}
    </Card>
  );
}
