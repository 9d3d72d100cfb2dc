import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationClient } from '../../../sdk/index.ts';
import { useLoading } from '../hooks.ts';
import { Badge, Card, PageTitle, Row, Rows } from '../parts/layout.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { AddButton } from '../parts/writing.tsx';
import { NewAgent, NewOrchestration } from './create-forms.tsx';

export function Overview({ client }: { client: OrchestrationClient }): VNode {
  const loading = useLoading(() => Promise.all([client.getCaller(), client.listOrchestrations(), client.listAgents()]));
  const [creating, setCreating] = useState<'orchestration' | 'agent'>();
  return (
    <Loaded from={loading}>
      {([{ group_id, group_name }, { items: orchestrations }, { items: agents }]) => {
        const form = { client, group_id, save: loading.save, onClose: () => setCreating(undefined) };
        return (
          <>
            <PageTitle title="Tools">
              {group_name} · An orchestration defines MCP servers, and its member agents inherit them.
            </PageTitle>
            <Card
              title="Orchestrations"
              actions={<AddButton label="New orchestration" onClick={() => setCreating('orchestration')} />}
            >
              <Rows empty="There are no orchestrations yet.">
                {orchestrations.map(({ id, name, description, members = [] }) => (
                  <Row key={id}>
                    <a href={`#/orchestrations/${id}`}>{name}</a>
                    <Badge>{members.length === 1 ? '1 member' : `${members.length} members`}</Badge>
                    <p class="quiet">{description}</p>
                  </Row>
                ))}
              </Rows>
            </Card>
            <Card title="Agents" actions={<AddButton label="New agent" onClick={() => setCreating('agent')} />}>
              <Rows empty="There are no agents yet.">
                {agents.map(({ id, title, runtime_kind }) => {
                  const homes = orchestrations.filter(({ members }) => members?.includes(id)).map(({ name }) => name);
                  return (
                    <Row key={id}>
                      <a href={`#/agents/${id}`}>{title}</a>
                      <Badge>{runtime_kind}</Badge>
                      <p class="quiet">In {homes.join(' and ') || 'no orchestration'}</p>
                    </Row>
                  );
                })}
              </Rows>
            </Card>
            {creating === 'orchestration' && <NewOrchestration {...form} />}
            {creating === 'agent' && <NewAgent {...form} />}
          </>
        );
      }}
    </Loaded>
  );
}
