import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import { checkedWrite, requireConsent, requireUnchanged } from '../../guards.ts';
import { Badge, Card } from '../../parts/layout.tsx';
import { type ServerChange, ServerForm } from '../../parts/server-form.tsx';
import { missingSecrets, named, ServerSummary } from '../../parts/server-summary.tsx';
import { type ActionRow, ActionRows, AddButton } from '../../parts/writing.tsx';
import { FieldError } from '../../refusals.ts';
import type { Section } from './data.ts';
import { warningOfEdit, warningOfWithdrawal } from './overrides.ts';
import { SecretForm } from './secret-form.tsx';

type Server = OrchestrationSchemas['McpServer'];

export function Servers(section: Section): VNode {
  const { client, orchestration_id, enabled, servers, secrets, save } = section;
  const at = { orchestration_id };
  const [editing, setEditing] = useState<{ server?: Server }>();
  const [newSecret, setNewSecret] = useState<string>();
  const edited = named(servers, editing?.server?.name) ?? editing?.server;

  // The vendor's routes take no precondition, so the server is read again just before it is written.
  const ifUnchanged = (shown: Server, write: () => Promise<unknown>) => async (): Promise<unknown> => {
    requireUnchanged(shown.name, shown, named((await client.listMcpServers(at)).servers, shown.name));
    return checkedWrite(write);
  };
  const create = async (change: ServerChange): Promise<unknown> => {
    if (named((await client.listMcpServers(at)).servers, change.name)) {
      throw new FieldError('name', `The name ${change.name} is already used in this orchestration.`);
    }
    return checkedWrite(() => client.createMcpServer({ ...at, ...change }));
  };
  const saveForm = async (change: ServerChange): Promise<unknown> => {
    if (!edited) return save(() => create(change), `Added ${change.name}.`);
    requireConsent(await warningOfEdit(section, change));
    return save(
      ifUnchanged(edited, () => client.updateMcpServer({ ...at, ...change })),
      `Saved ${change.name}.`,
    );
  };
  const rowFor = (server: Server): ActionRow => {
    const { name, is_enabled } = server;
    const references = named(secrets.references, name);
    const missing = missingSecrets(references, secrets.keys);
    return {
      key: name,
      name,
      content: (
        <>
          <ServerSummary server={server} references={references}>
            {!is_enabled && <Badge tone="warn">disabled</Badge>}
          </ServerSummary>
          {missing.length > 0 && (
            <p class="problem">
              Members no longer get this server: there is no secret <code>{missing.join(', ')}</code>.
            </p>
          )}
        </>
      ),
      actions: [
        { label: 'Edit', open: () => setEditing({ server }) },
        {
          label: is_enabled ? 'Disable' : 'Enable',
          question: async () => {
            const warning = is_enabled ? await warningOfWithdrawal(section, name) : '';
            return warning && `Disable ${name}? ${warning}`;
          },
          write: ifUnchanged(server, () => client.updateMcpServer({ ...at, name, is_enabled: !is_enabled })),
          done: `${is_enabled ? 'Disabled' : 'Enabled'} ${name}.`,
        },
        {
          label: 'Remove',
          kind: 'danger',
          question: async () =>
            `Remove ${name} and its stored values? ${await warningOfWithdrawal(section, name)}`.trim(),
          write: ifUnchanged(server, () => client.deleteMcpServer({ ...at, name })),
          done: `Removed ${name}.`,
        },
      ],
    };
  };

  return (
    <Card
      title="MCP servers"
      hint="Every member inherits them."
      actions={enabled && <AddButton label="Add MCP server" onClick={() => setEditing({})} />}
    >
      <ActionRows rows={servers.map(rowFor)} empty="There are no servers yet." save={save} />
      {editing && (
        <ServerForm
          server={edited}
          references={named(secrets.references, edited?.name)}
          withIcon
          secrets={{ keys: secrets.keys, add: setNewSecret }}
          save={saveForm}
          onClose={() => setEditing(undefined)}
        />
      )}
      {newSecret && (
        <SecretForm section={section} secretKey={newSecret} isNew onClose={() => setNewSecret(undefined)} />
      )}
    </Card>
  );
}
