import type { VNode } from 'preact';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import { useAction } from '../hooks.ts';
import { Badge, Button, Card, Failure, Notice, Row, Rows } from '../parts/layout.tsx';
import { ServerSummary } from '../parts/server-summary.tsx';
import type { AgentSectionProps } from './own-servers.tsx';

export function InheritedServers({ client, agent_id, tools, reload }: AgentSectionProps): VNode {
  const action = useAction(reload);
  const { enabled, source, ambiguous, degraded, warnings, servers } = tools.inherited;

  const actionsFor = ({ name, status }: OrchestrationSchemas['InheritedMcpServer']): VNode => {
    const button = (label: string, call: typeof client.overrideServer, question?: string): VNode => (
      <Button
        label={label}
        of={name}
        action={action}
        onClick={() => (!question || confirm(question)) && action.run(() => call({ agent_id, name }))}
      />
    );
    return (
      <>
        {status === 'inherited' && button('Override', client.overrideServer)}
        {status === 'overridden' &&
          button('Undo override', client.removeOverride, `Remove the agent's own ${name} and its stored values?`)}
        {status === 'suppressed'
          ? button('Undo suppression', client.removeSuppression)
          : button('Suppress', client.suppressServer)}
      </>
    );
  };
  const hint = source && (
    <>
      Read-only here. <a href={`#/orchestrations/${source.id}`}>Edit them on the orchestration.</a> Override copies no
      header or variable.
    </>
  );

  return (
    <Card
      title={source ? `Inherited from ${source.name}` : 'Inherited servers'}
      hint={hint}
      actions={(ambiguous || degraded) && <Badge tone="warn">{ambiguous ? 'ambiguous' : 'degraded'}</Badge>}
    >
      <Failure error={action.error} />
      {!enabled && <Notice tone="warn">Orchestration MCP servers are turned off on this deployment.</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <Rows empty="The agent inherits nothing.">
        {servers.map((server) => (
          <Row key={server.id} actions={actionsFor(server)}>
            <ServerSummary server={server}>
              <Badge tone={server.status === 'inherited' ? 'good' : 'warn'}>{server.status}</Badge>
              {!server.is_enabled && <Badge tone="warn">disabled</Badge>}
            </ServerSummary>
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
