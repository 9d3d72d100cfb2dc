import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import { Badge, Card } from '../../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../../parts/server-form.tsx';
import { missingSecrets, named, ServerSummary } from '../../parts/server-summary.tsx';
import { type ActionRow, ActionRows, AddButton, type RowAction } from '../../parts/writing.tsx';
import { FieldError } from '../../refusals.ts';
import type { Section } from './data.ts';
import { addOwnServer, changeOwnServer, removeOwnServer } from './own-changes.ts';

type Server = OrchestrationSchemas['AgentMcpServer'];

function OwnServer({ server, section }: { server: Server; section: Section }): VNode {
  const { name, is_enabled } = server;
  const references = named(section.references.agent, name);
  const missing = missingSecrets(references, section.secretKeys);
  const isInheritedToo = named(section.tools.inherited.servers, name) !== undefined;
  const isBeaten = is_enabled && named(section.manifest.servers, name)?.origin === 'builtin';
  return (
    <>
      <ServerSummary server={server} references={references}>
        {!is_enabled && <Badge tone="warn">disabled</Badge>}
      </ServerSummary>
      {isInheritedToo && <p class="quiet">It {is_enabled ? 'overrides' : 'suppresses'} the inherited server.</p>}
      {isBeaten && <p class="problem">The agent receives the built-in server of this name instead.</p>}
      {missing.length > 0 && (
        <p class="problem">
          The agent has no secret <code>{missing.join(', ')}</code>.
        </p>
      )}
      {references?.proxy_refusal && (
        <p class="problem">
          The MCP proxy refuses this server: {references.proxy_refusal.replace(/^headers\./, 'its header ')}.
        </p>
      )}
    </>
  );
}

export function OwnServers(section: Section): VNode {
  const { tools, references, secretKeys, save } = section;
  const [editing, setEditing] = useState<{ server?: Server }>();
  const edited = named(tools.mcp_servers, editing?.server?.name) ?? editing?.server;

  // A refused save loads the newer rows, so that saving again applies just this edit on top of them.
  const saveForm = async (change: ServerChange): Promise<unknown> => {
    const { name } = change;
    if (edited) return save(() => changeOwnServer(section, change), `Saved ${name}.`);
    if (named(tools.mcp_servers, name)) throw new FieldError('name', `The agent already has a server named ${name}.`);
    return save(() => addOwnServer(section, change), `Added ${name}.`);
  };
  const rowFor = (server: Server): ActionRow => {
    const { name, is_enabled, url, command } = server;
    const toggle: RowAction = {
      label: is_enabled ? 'Disable' : 'Enable',
      write: () => changeOwnServer(section, { name, is_enabled: !is_enabled }),
      done: `${is_enabled ? 'Disabled' : 'Enabled'} ${name}.`,
    };
    return {
      key: name,
      name,
      content: <OwnServer server={server} section={section} />,
      actions: [
        { label: 'Edit', open: () => setEditing({ server }) },
        ...(url || command ? [toggle] : []),
        {
          label: 'Remove',
          kind: 'danger',
          question: `Remove ${name} and its stored values?`,
          write: () => removeOwnServer(section, name),
          done: `Removed ${name}.`,
        },
      ],
    };
  };

  return (
    <Card
      title="Own servers"
      hint="One with an inherited server's name takes its place."
      actions={<AddButton label="Add MCP server" onClick={() => setEditing({})} />}
    >
      <ActionRows rows={tools.mcp_servers.map(rowFor)} empty="The agent has no servers of its own." save={save} />
      {editing && (
        <ServerForm
          server={edited}
          references={named(references.agent, edited?.name)}
          secrets={{ keys: secretKeys }}
          save={saveForm}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
