import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import { checkedWrite, requireConsent, requireUnchanged } from '../../guards.ts';
import { Badge, Card, Notice } from '../../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../../parts/server-form.tsx';
import { named, ServerSummary } from '../../parts/server-summary.tsx';
import { type ActionRow, ActionRows, type RowAction } from '../../parts/writing.tsx';
import type { Section } from './data.ts';
import { addOwnServer, removeOwnServer, warningOfOverride } from './own-changes.ts';

type Server = OrchestrationSchemas['InheritedMcpServer'];

/** All that an action on an inherited server depends on. */
function stateOf({ revision, inherited }: Section['tools'], name: string): unknown {
  const server = named(inherited.servers, name);
  return server && [revision, server];
}

function ifUnchanged(
  { client, agent_id, tools }: Section,
  name: string,
  write: () => Promise<unknown>,
): () => Promise<unknown> {
  return async () => {
    const now = stateOf(await client.getAgentTools({ agent_id }), name);
    requireUnchanged(now ? `${name} or the agent's own servers` : name, stateOf(tools, name), now);
    return checkedWrite(write);
  };
}

function OverrideForm({ section, server, onClose }: { section: Section; server: Server; onClose(): void }): VNode {
  const { name, url } = server;
  // With both transports, only the URL counts.
  const transport = url ? { url, command: null, args: [] } : { url, command: server.command, args: server.args };
  const override = async (change: ServerChange): Promise<unknown> => {
    if (named(section.tools.mcp_servers, name)) {
      throw new Error(`The agent now has its own ${name}. Cancel, and edit that one under Own servers.`);
    }
    requireConsent(warningOfOverride(section, { ...transport, ...change }));
    const write = ifUnchanged(section, name, () => addOwnServer(section, { ...transport, ...change }));
    return section.save(write, `Overrode ${name}.`);
  };
  return (
    <ServerForm
      server={{ ...server, ...transport }}
      references={named(section.references.orchestration, name)}
      isOverride
      secrets={{ keys: section.secretKeys }}
      save={override}
      onClose={onClose}
    />
  );
}

export function InheritedServers(section: Section): VNode {
  const { client, agent_id, tools, manifest, references, save } = section;
  const { enabled, source, ambiguous, degraded, warnings, servers } = tools.inherited;
  const [overriding, setOverriding] = useState<Server>();

  const actionsFor = (server: Server): RowAction[] => {
    const { name, status } = server;
    const action = (label: string, done: string, write: () => Promise<unknown>): RowAction => ({
      label,
      done,
      write: ifUnchanged(section, name, write),
    });
    if (status === 'suppressed') {
      return [
        action('Undo suppression', `${name} is no longer suppressed.`, () =>
          client.removeSuppression({ agent_id, name }),
        ),
      ];
    }
    const suppress = action('Suppress', `Suppressed ${name}.`, () => client.suppressServer({ agent_id, name }));
    if (status === 'inherited') return [{ label: 'Override', open: () => setOverriding(server) }, suppress];
    const undo = action('Undo override', `${name} is no longer overridden.`, () => removeOwnServer(section, name));
    return [{ ...undo, question: `Remove the agent's own ${name} and its stored values?` }, suppress];
  };
  const badgeFor = ({ name, status, is_enabled }: Server): VNode => {
    if (status !== 'inherited') return <Badge tone="warn">{status}</Badge>;
    if (!is_enabled) return <Badge>{status}</Badge>;
    return named(manifest.servers, name) ? <Badge tone="good">{status}</Badge> : <Badge tone="bad">not received</Badge>;
  };
  const rowFor = (server: Server): ActionRow => ({
    key: server.name,
    name: server.name,
    content: (
      <ServerSummary server={server} references={named(references.orchestration, server.name)}>
        {badgeFor(server)}
        {!server.is_enabled && <Badge tone="warn">disabled</Badge>}
      </ServerSummary>
    ),
    actions: actionsFor(server),
  });
  const hint = source ? (
    <>
      They are defined on <a href={`#/orchestrations/${source.id}`}>the orchestration's page</a>.
    </>
  ) : (
    enabled &&
    !ambiguous && (
      <>
        The agent is in no orchestration. It joins one under Members, on <a href="#/">that orchestration's page</a>.
      </>
    )
  );

  return (
    <Card
      title={source ? `Inherited from ${source.name}` : 'Inherited servers'}
      hint={hint}
      actions={(ambiguous || degraded) && <Badge tone="warn">{ambiguous ? 'ambiguous' : 'degraded'}</Badge>}
    >
      {!enabled && <Notice tone="warn">Orchestration MCP servers are turned off on this deployment.</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <ActionRows rows={servers.map(rowFor)} empty="The agent inherits nothing." save={save} />
      {overriding && (
        <OverrideForm
          section={section}
          server={named(servers, overriding.name) ?? overriding}
          onClose={() => setOverriding(undefined)}
        />
      )}
    </Card>
  );
}
