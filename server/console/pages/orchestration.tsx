import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationClient, OrchestrationSchemas } from '../../../sdk/index.ts';
import { useAction, useLoading } from '../hooks.ts';
import { Badge, Button, Card, Failure, Loaded, Notice, PageTitle, Row, Rows } from '../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../parts/server-form.tsx';
import { ServerSummary } from '../parts/server-summary.tsx';
import { Secrets } from './secrets.tsx';

type Server = OrchestrationSchemas['McpServer'];

export function OrchestrationPage({
  client,
  id: orchestration_id,
}: {
  client: OrchestrationClient;
  id: string;
}): VNode {
  const at = { orchestration_id };
  const loading = useLoading(() =>
    Promise.all([client.getOrchestration(at), client.listMcpServers(at), client.listSecrets(at)]),
  );
  const action = useAction(loading.reload);
  const [editing, setEditing] = useState<{ server?: Server }>();

  const save = async (change: ServerChange): Promise<void> => {
    await (editing?.server ? client.updateMcpServer : client.createMcpServer)({ ...at, ...change });
    await loading.reload();
  };
  const actionsFor = (server: Server): VNode => {
    const { name, is_enabled } = server;
    const remove = (): unknown =>
      confirm(`Remove ${name} and its stored values?`) && action.run(() => client.deleteMcpServer({ ...at, name }));
    return (
      <>
        <Button label="Edit" of={name} onClick={() => setEditing({ server })} />
        <Button
          label={is_enabled ? 'Disable' : 'Enable'}
          of={name}
          action={action}
          onClick={() => action.run(() => client.updateMcpServer({ ...at, name, is_enabled: !is_enabled }))}
        />
        <Button label="Remove" of={name} kind="danger" action={action} onClick={remove} />
      </>
    );
  };

  return (
    <Loaded from={loading}>
      {([orchestration, { enabled, servers }, { keys }]) => (
        <>
          <PageTitle title={orchestration.name}>Members receive a change on their next manifest pull.</PageTitle>
          {!enabled && <Notice tone="warn">Orchestration MCP servers are turned off on this deployment.</Notice>}
          <Card
            title="MCP servers"
            actions={enabled && <Button label="Add MCP server" kind="primary" onClick={() => setEditing({})} />}
          >
            <Failure error={action.error} />
            <Rows empty="There are no servers yet. Add one, and every member inherits it.">
              {servers.map((server) => (
                <Row key={server.id} actions={actionsFor(server)}>
                  <ServerSummary server={server}>
                    {!server.is_enabled && <Badge tone="warn">disabled</Badge>}
                  </ServerSummary>
                </Row>
              ))}
            </Rows>
          </Card>
          <Secrets
            keys={keys}
            update={(change) => client.updateSecrets({ ...at, ...change })}
            reload={loading.reload}
          />
          {editing && <ServerForm server={editing.server} withIcon save={save} onClose={() => setEditing(undefined)} />}
        </>
      )}
    </Loaded>
  );
}
