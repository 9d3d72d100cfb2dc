import type { VNode } from 'preact';
import type { OrchestrationClient, OrchestrationSchemas } from '../../../../sdk/index.ts';
import { useLoading } from '../../hooks.ts';
import { Badge, Card, PageTitle, Row, Rows } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { named, ServerSummary } from '../../parts/server-summary.tsx';
import { type ActionRow, ActionRows } from '../../parts/writing.tsx';
import { readAgent, type Section } from './data.ts';
import { InheritedServers } from './inherited-servers.tsx';
import { OwnServers } from './own-servers.tsx';
import { problemsWith } from './problems.tsx';

const services: [OrchestrationSchemas['Connection'], string][] = [
  ['linear', 'Linear'],
  ['meeting', 'Meetings'],
  ['github', 'GitHub'],
];

function Builtins({ client, agent_id, tools, save }: Section): VNode {
  const rows = services.map(([connection, name]): ActionRow => {
    const isConnected = tools.connections.includes(connection);
    const toggle = isConnected ? client.disconnectBuiltin : client.connectBuiltin;
    const label = isConnected ? 'Disconnect' : 'Connect';
    return {
      key: connection,
      name,
      content: (
        <>
          <strong>{name}</strong>
          {isConnected ? <Badge tone="good">connected</Badge> : <Badge>off</Badge>}
        </>
      ),
      actions: [{ label, write: () => toggle({ agent_id, connection }), done: `${label}ed ${name}.` }],
    };
  });
  return (
    <Card title="Built-in servers" hint="Each is served while its service is connected.">
      <ActionRows rows={rows} empty="" save={save} />
    </Card>
  );
}

function Received(section: Section): VNode {
  const { manifest, references } = section;
  const hint = (
    <>
      On its next manifest pull. Revision <code>{manifest.revision}</code>
    </>
  );
  return (
    <Card title="What the agent receives" hint={hint}>
      <Rows empty="The agent receives no servers.">
        {manifest.servers.map((server) => {
          const problems = server.origin === 'agent' ? problemsWith(server.name, section) : [];
          return (
            <Row key={server.name}>
              <ServerSummary server={server} references={named(references[server.origin], server.name)}>
                <Badge>{server.origin}</Badge>
                {problems.length > 0 && <Badge tone="bad">broken</Badge>}
              </ServerSummary>
              {problems}
            </Row>
          );
        })}
      </Rows>
    </Card>
  );
}

export function AgentPage({ client, id }: { client: OrchestrationClient; id: string }): VNode {
  const loading = useLoading(() => readAgent(client, id));
  return (
    <Loaded from={loading}>
      {(data) => {
        const section = { ...data, client, agent_id: id, save: loading.save };
        return (
          <>
            <PageTitle title={data.agent.title}>An agent on the {data.agent.runtime_kind} runtime.</PageTitle>
            <OwnServers {...section} />
            <InheritedServers {...section} />
            <Builtins {...section} />
            <Received {...section} />
          </>
        );
      }}
    </Loaded>
  );
}
