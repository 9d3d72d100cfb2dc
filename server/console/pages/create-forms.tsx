import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrchestrationClient, OrchestrationSchemas } from '../../../sdk/index.ts';
import { createOnce } from '../create-once.ts';
import type { Save } from '../hooks.ts';
import { Field, Select } from '../parts/fields.tsx';
import { FormDialog } from '../parts/form.tsx';
import { FieldError } from '../refusals.ts';

interface Props {
  client: OrchestrationClient;
  group_id: string;
  save: Save;
  onClose(): void;
}

/** The API allows a name twice, so a second try after a lost answer would make twins that no list tells apart. */
function requireFree(field: string, name: string, taken: string[]): void {
  if (taken.some((other) => other.trim().toLowerCase() === name.toLowerCase())) {
    throw new FieldError(field, `${name} already exists. Choose another name.`);
  }
}

export function NewOrchestration({ client, group_id, save, onClose }: Props): VNode {
  const [typedName, setName] = useState('');
  const [description, setDescription] = useState('');
  const name = typedName.trim();
  const create = async (): Promise<unknown> => {
    const taken = (await client.listOrchestrations({ group_id })).items.map((other) => other.name);
    requireFree('name', name, taken);
    return createOnce({
      create: (metadata) =>
        client.createOrchestration({ group_id, name, description: description.trim() || null, metadata }),
      list: (metadata) => client.listOrchestrations({ group_id, metadata }),
      remove: (orchestration_id) => client.deleteOrchestration({ orchestration_id }),
    });
  };
  return (
    <FormDialog
      title="New orchestration"
      problems={{ name: name ? undefined : 'Enter a name.' }}
      subjects={{ name: 'The name', description: 'The description' }}
      save={() => save(create, `Created ${name}. Open it to add servers and members.`)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <Field label="Name" value={typedName} error={errors.name} onChange={setName} />
          <Field
            label="Description"
            hint="Optional."
            value={description}
            error={errors.description}
            onChange={setDescription}
          />
        </>
      )}
    </FormDialog>
  );
}

type RuntimeKind = OrchestrationSchemas['RuntimeKind'];

const runtimes: Record<RuntimeKind, string> = {
  claude_code: 'claude_code',
  codex: 'codex',
  cursor: 'cursor',
  factory: 'factory',
  kafka_cloud: 'kafka_cloud',
  opencode: 'opencode',
  qoder: 'qoder',
  qwen: 'qwen',
  kafka: 'kafka (legacy: inherits no servers)',
};

export function NewAgent({
  client,
  group_id,
  save,
  onCreated,
  onClose,
}: Props & { onCreated?(id: string): void }): VNode {
  const [typedTitle, setTitle] = useState('');
  const [runtime_kind, setRuntime] = useState<RuntimeKind>('claude_code');
  const title = typedTitle.trim();
  const create = async (): Promise<void> => {
    const taken = (await client.listAgents({ group_id })).items.map((other) => other.title);
    requireFree('title', title, taken);
    const id = await createOnce({
      create: (metadata) => client.createAgent({ group_id, title, runtime_kind, metadata }),
      list: (metadata) => client.listAgents({ group_id, metadata }),
      remove: (agent_id) => client.deleteAgent({ agent_id }),
    });
    onCreated?.(id);
  };
  return (
    <FormDialog
      title="New agent"
      problems={{ title: title ? undefined : 'Enter a name.' }}
      subjects={{ title: 'The name' }}
      save={() => save(create, `Created ${title}.`)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <Field label="Name" value={typedTitle} error={errors.title} onChange={setTitle} />
          <Select
            label="Runtime"
            hint="The harness that runs the agent."
            choices={Object.entries(runtimes).map(([value, label]) => ({ value, label }))}
            value={runtime_kind}
            onChange={(chosen) => setRuntime(chosen as RuntimeKind)}
          />
        </>
      )}
    </FormDialog>
  );
}
