import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import { requireConsent } from '../../guards.ts';
import { Badge, Card } from '../../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../../parts/server-form.tsx';
import { named, ServerSummary } from '../../parts/server-summary.tsx';
import { type ActionRow, ActionRows, AddButton, type RowAction } from '../../parts/writing.tsx';
import { FieldError } from '../../refusals.ts';
import type { Section } from './data.ts';
import { addOwnServer, changeOwnServer, removeOwnServer, warningOfOverride } from './own-changes.ts';
import { problemsWith } from './problems.tsx';

type Server = OrchestrationSchemas['AgentMcpServer'];

function OwnServer({ server, section }: { server: Server; section: Section }): VNode {
  const { name, is_enabled } = server;
  const references = named(section.references.agent, name);
  const isInheritedToo = named(section.tools.inherited.servers, name) !== undefined;
  const isBeaten = is_enabled && named(section.manifest.servers, name)?.origin === 'builtin';
  return (
    <>
      <ServerSummary server={server} references={references}>
        {!is_enabled && <Badge tone="warn">disabled</Badge>}
      </ServerSummary>
      {isInheritedToo && <p class="quiet">It {is_enabled ? 'overrides' : 'suppresses'} the inherited server.</p>}
      {isBeaten && <p class="problem">The agent receives the built-in server of this name instead.</p>}
      {problemsWith(name, section)}
    </>
  );
}

/** A row with no server of its own, whose inherited server is gone. */
function isIdleSuppression({ name, url, command, is_enabled }: Server, { tools }: Section): boolean {
  return !is_enabled && !url && !command && !named(tools.inherited.servers, name);
}

function idleSuppressionRow(name: string, section: Section): ActionRow {
  return {
    key: name,
    name,
    content: (
      <>
        <p>
          <strong>{name}</strong>
          <Badge>unused suppression</Badge>
        </p>
        <p class="quiet">
          The agent no longer inherits a server of this name. If one comes back, this keeps it from the agent.
        </p>
      </>
    ),
    actions: [
      { label: 'Remove', write: () => removeOwnServer(section, name), done: `${name} is no longer suppressed.` },
    ],
  };
}

export function OwnServers(section: Section): VNode {
  const { tools, references, secretKeys, save } = section;
  const [editing, setEditing] = useState<{ server?: Server }>();
  const edited = named(tools.mcp_servers, editing?.server?.name) ?? editing?.server;

  // A refused save loads the newer rows, so that saving again applies just this edit on top of them.
  const saveForm = async (change: ServerChange): Promise<unknown> => {
    const { name } = change;
    if (!edited && named(tools.mcp_servers, name)) {
      throw new FieldError('name', `The agent already has a server named ${name}.`);
    }
    requireConsent(warningOfOverride(section, change));
    if (edited) return save(() => changeOwnServer(section, change), `Saved ${name}.`);
    return save(() => addOwnServer(section, change), `Added ${name}.`);
  };
  const rowFor = (server: Server): ActionRow => {
    const { name, is_enabled, url, command } = server;
    if (isIdleSuppression(server, section)) return idleSuppressionRow(name, section);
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
