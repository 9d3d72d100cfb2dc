import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Card } from '../../parts/layout.tsx';
import { type ActionRow, ActionRows, AddButton } from '../../parts/writing.tsx';
import type { Section } from './data.ts';
import { changeSecret, usersOf } from './secret-changes.ts';
import { SecretForm } from './secret-form.tsx';

export function Secrets(section: Section): VNode {
  const { secrets, save } = section;
  const [editing, setEditing] = useState<{ secretKey: string; isNew: boolean }>();
  const rowFor = (key: string): ActionRow => {
    const users = usersOf(secrets, key);
    const effect = users ? `Members will no longer get: ${users}.` : 'No server of this orchestration refers to it.';
    return {
      key,
      name: key,
      content: (
        <>
          <code>{key}</code>
          {users && <p class="quiet">Used by {users}</p>}
        </>
      ),
      actions: [
        { label: 'Replace', open: () => setEditing({ secretKey: key, isNew: false }) },
        {
          label: 'Remove',
          kind: 'danger',
          question: `Remove ${key}? ${effect} A member's own server may use it too.`,
          write: () => changeSecret(section, key, { remove: [key] }),
          done: `Removed ${key}.`,
        },
      ],
    };
  };
  return (
    <Card
      title="Secrets"
      hint="A header or a variable refers to one as ${NAME}. A value is never shown again."
      actions={<AddButton label="Add secret" onClick={() => setEditing({ secretKey: '', isNew: true })} />}
    >
      <ActionRows rows={secrets.keys.map(rowFor)} empty="There are no secrets yet." save={save} />
      {editing && <SecretForm section={section} {...editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
