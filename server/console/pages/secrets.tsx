import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import { useAction } from '../hooks.ts';
import { Field, FormDialog } from '../parts/form.tsx';
import { Button, Card, Failure, Row, Rows } from '../parts/layout.tsx';

interface Props {
  keys: string[];
  servers: OrchestrationSchemas['McpServer'][];
  update(change: OrchestrationSchemas['SecretsUpdate']): Promise<unknown>;
  reload(): Promise<void>;
}

export function Secrets({ keys, servers, update, reload }: Props): VNode {
  const [draft, setDraft] = useState<{ key: string; value: string; isNew: boolean }>();
  const action = useAction(reload);
  const usersOf = (key: string): string =>
    servers
      .filter(({ env_refs, headers_refs }) =>
        [...Object.values(env_refs), ...Object.values(headers_refs)].includes(key),
      )
      .map(({ name }) => name)
      .join(', ');
  const remove = (key: string): unknown =>
    confirm(`Remove ${key}? Members stop receiving any server that refers to it.`) &&
    action.run(() => update({ remove: [key] }));
  const save = async (key: string, value: string): Promise<void> => {
    if (draft?.isNew && keys.includes(key)) throw new Error(`${key} already exists. Use Replace to change its value.`);
    if (value === '') throw new Error('Enter a value.');
    await update({ set: { [key]: value } });
    await reload();
  };
  return (
    <Card
      title="Secrets"
      hint="A header or a variable refers to one as ${NAME}. A value is never shown again."
      actions={<Button label="Add secret" onClick={() => setDraft({ key: '', value: '', isNew: true })} />}
    >
      <Failure error={action.error} />
      <Rows empty="There are no secrets yet.">
        {keys.map((key) => (
          <Row
            key={key}
            actions={
              <>
                <Button label="Replace" of={key} onClick={() => setDraft({ key, value: '', isNew: false })} />
                <Button label="Remove" of={key} kind="danger" action={action} onClick={() => remove(key)} />
              </>
            }
          >
            <code>{key}</code>
            {usersOf(key) && <p class="quiet">Used by {usersOf(key)}</p>}
          </Row>
        ))}
      </Rows>
      {draft && (
        <FormDialog
          title={draft.isNew ? 'Add secret' : `Replace ${draft.key}`}
          fields={['set']}
          save={() => save(draft.key.trim(), draft.value)}
          onClose={() => setDraft(undefined)}
        >
          {({ set }) => (
            <>
              {draft.isNew && (
                <Field
                  label="Key"
                  hint="Capital letters, digits and underscores."
                  error={set && 'Use capital letters, digits and underscores, and no key that the platform reserves.'}
                  value={draft.key}
                  onChange={(key) => setDraft({ ...draft, key })}
                />
              )}
              <Field
                label="Value"
                kind="password"
                error={draft.isNew ? undefined : set}
                value={draft.value}
                onChange={(value) => setDraft({ ...draft, value })}
              />
            </>
          )}
        </FormDialog>
      )}
    </Card>
  );
}
