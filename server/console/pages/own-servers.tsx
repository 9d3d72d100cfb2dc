import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isApiError, type OrchestrationClient, type OrchestrationSchemas } from '../../../sdk/index.ts';
import { useAction } from '../hooks.ts';
import { Badge, Button, Card, Failure, Row, Rows } from '../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../parts/server-form.tsx';
import { ServerSummary } from '../parts/server-summary.tsx';

type Server = OrchestrationSchemas['AgentMcpServer'];

export interface AgentSectionProps {
  client: OrchestrationClient;
  agent_id: string;
  tools: OrchestrationSchemas['AgentTools'];
  reload(): Promise<void>;
}

export function OwnServers({ client, agent_id, tools, reload }: AgentSectionProps): VNode {
  const action = useAction(reload);
  const [editing, setEditing] = useState<{ server?: Server }>();
  // A row that leaves out env and headers keeps its stored values.
  const rows = tools.mcp_servers.map(({ name, url, command, args, is_enabled }) => ({
    name,
    url,
    command,
    args,
    is_enabled,
  }));
  const replace = (mcp_servers: OrchestrationSchemas['AgentMcpServerInputs']): Promise<unknown> =>
    client.replaceAgentServers({ agent_id, 'If-Match': tools.revision, mcp_servers });
  const change = async (fields: ServerChange): Promise<unknown> => {
    if (!rows.some(({ name }) => name === fields.name))
      throw new Error(`Someone has removed ${fields.name}. Add it again.`);
    return replace(rows.map((row) => (row.name === fields.name ? { ...row, ...fields } : row)));
  };

  const save = async (fields: ServerChange): Promise<void> => {
    await (editing?.server ? change(fields) : replace([...rows, fields])).catch(async (error) => {
      // With the newer rows loaded, saving again applies just this edit on top of them.
      if (isApiError(error, 'revision_mismatch')) await reload();
      throw error;
    });
    await reload();
  };
  const actionsFor = (server: Server): VNode => {
    const { name, is_enabled, url, command } = server;
    const remove = (): unknown =>
      confirm(`Remove ${name} and its stored values?`) &&
      action.run(() => replace(rows.filter((row) => row.name !== name)));
    return (
      <>
        <Button label="Edit" of={name} onClick={() => setEditing({ server })} />
        {(url || command) && (
          <Button
            label={is_enabled ? 'Disable' : 'Enable'}
            of={name}
            action={action}
            onClick={() => action.run(() => change({ name, is_enabled: !is_enabled }))}
          />
        )}
        <Button label="Remove" of={name} kind="danger" action={action} onClick={remove} />
      </>
    );
  };

  return (
    <Card
      title="Own servers"
      hint="One with an inherited server's name takes its place."
      actions={<Button label="Add MCP server" kind="primary" onClick={() => setEditing({})} />}
    >
      <Failure error={action.error} />
      <Rows empty="The agent has no servers of its own.">
        {tools.mcp_servers.map((server) => (
          <Row key={server.name} actions={actionsFor(server)}>
            <ServerSummary server={server}>{!server.is_enabled && <Badge tone="warn">disabled</Badge>}</ServerSummary>
          </Row>
        ))}
      </Rows>
      {editing && <ServerForm server={editing.server} save={save} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
