import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import { useAction } from '../hooks.ts';
import { Field, FieldError, FormDialog } from '../parts/form.tsx';
import { Button, Card, Failure, Row, Rows } from '../parts/layout.tsx';

interface Props {
  keys: string[];
  update(change: OrchestrationSchemas['SecretsUpdate']): Promise<unknown>;
  reload(): Promise<void>;
}

export function Secrets({ keys, update, reload }: Props): VNode {
  const [draft, setDraft] = useState<{ key: string; value: string; isNew: boolean }>();
  const action = useAction(reload);
  const remove = (key: string): unknown =>
    confirm(`Remove ${key}? Members stop receiving any server that refers to it.`) &&
    action.run(() => update({ remove: [key] }));
  const save = async (key: string, value: string): Promise<void> => {
    if (draft?.isNew && keys.includes(key))
      throw new FieldError('key', `${key} already exists. Use Replace to change its value.`);
    if (value === '') throw new FieldError('value', 'Enter a value.');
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
          {({ set, key, value }) => (
            <>
              {draft.isNew && (
                <Field
                  label="Key"
                  hint="Capital letters, digits and underscores."
                  error={
                    key ??
                    (set && 'Use capital letters, digits and underscores, and no key that the platform reserves.')
                  }
                  value={draft.key}
                  onChange={(typed) => setDraft({ ...draft, key: typed })}
                />
              )}
              <Field
                label="Value"
                kind="lines"
                error={value ?? (draft.isNew ? undefined : set)}
                value={draft.value}
                onChange={(typed) => setDraft({ ...draft, value: typed })}
              />
            </>
          )}
        </FormDialog>
      )}
    </Card>
  );
}
