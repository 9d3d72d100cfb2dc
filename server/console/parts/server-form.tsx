import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isApiError, type OrchestrationSchemas } from '../../../sdk/index.ts';
import type { ValueGroup } from '../../../sdk/orchestration/rules/server-fields.ts';
import { FieldError, type FieldErrors, reasonOf, type Subjects } from '../refusals.ts';
import { argumentsIn, argumentsProblem, linesOf } from './argument-lines.ts';
import { Confirmation, Field } from './fields.tsx';
import { FormDialog } from './form.tsx';
import type { References, ShownServer } from './server-summary.tsx';
import { fieldSlip } from './slips.ts';
import {
  emptyDraft,
  fieldKeysOf,
  filledRows,
  type KnownSecrets,
  missingIn,
  problemsOf,
  type ValuesDraft,
  valuesOf,
  withNames,
} from './values-draft.ts';
import { ValuesEditor } from './values-editor.tsx';

/** The name, and only the fields that the user changed. */
export type ServerChange = OrchestrationSchemas['McpServerCreate'];

interface Props {
  /** As last loaded, so that the form follows someone else's change. Undefined for a new server. */
  server: ShownServer | undefined;
  references: References | undefined;
  /** The server is an inherited one, whose values cannot be kept. */
  isOverride?: boolean;
  withIcon?: boolean;
  secrets: KnownSecrets;
  save(change: ServerChange): Promise<unknown>;
  onClose(): void;
}

const textFields = ['url', 'command', 'icon', 'icon_color'] as const;
const groups = ['headers', 'env'] as const;
type TypedField = 'name' | 'args' | (typeof textFields)[number];

const subjects: Subjects = {
  name: 'The name',
  url: 'The URL',
  command: 'The command',
  args: 'The arguments',
  headers: 'The list of headers',
  env: 'The list of variables',
  icon: 'The icon',
  icon_color: 'The colour',
};

const argumentsHint = 'One on each line. A line in double quotes is read as JSON, so "" is an empty argument.';

const overrideIntro =
  'The agent gets a server of its own in place of the inherited one. Stored values cannot be copied, so enter each again, or refer to a secret as ${NAME}. Nothing changes until you save.';

export function ServerForm({ server, references, isOverride, withIcon, secrets, save, onClose }: Props): VNode {
  const [typed, setTyped] = useState<Partial<Record<TypedField, string | undefined>>>({});
  const [edited, setEdited] = useState<Record<ValueGroup, ValuesDraft>>({ env: emptyDraft, headers: emptyDraft });
  const [meant, setMeant] = useState<Partial<Record<TypedField, boolean>>>({});
  const namesIn = (group: ValueGroup): string[] => server?.[`${group}_keys`] ?? [];
  const draftOf = (group: ValueGroup): ValuesDraft => withNames(edited[group], namesIn(group), !isOverride);
  const storedText = (field: TypedField): string =>
    field === 'args' ? linesOf(server?.args ?? []) : (server?.[field] ?? '');
  const textOf = (field: TypedField): string => typed[field] ?? storedText(field);
  const isChanged = (field: TypedField): boolean => textOf(field) !== storedText(field);
  const has = (field: TypedField): boolean => textOf(field).trim() !== '';
  // What is stored already is not questioned again.
  const newTextOf = (field: TypedField): string => {
    if (field !== 'args') return isChanged(field) ? textOf(field) : '';
    const storedLines = storedText(field).split('\n');
    return textOf(field)
      .split('\n')
      .filter((line) => !storedLines.includes(line))
      .join('\n');
  };
  const slipIn = (field: TypedField): string | undefined => fieldSlip(field, newTextOf(field), secrets.keys);
  const doubtOf = (field: TypedField): string | undefined => (meant[field] ? undefined : slipIn(field));
  const values = groups.flatMap((group) =>
    filledRows(draftOf(group)).map((row) => ({ field: fieldKeysOf(group, row).value, text: row.value.text })),
  );

  const problems: FieldErrors = {
    name: has('name') ? undefined : 'Enter a name.',
    url: has('url') || has('command') ? doubtOf('url') : 'Enter a URL or a command.',
    command: doubtOf('command'),
    args: argumentsProblem(textOf('args')) ?? doubtOf('args'),
    icon_color: doubtOf('icon_color'),
    ...problemsOf('headers', draftOf('headers'), secrets),
    ...problemsOf('env', draftOf('env'), secrets),
  };
  const placeRefusal = (error: unknown): never => {
    if (isApiError(error, 'mcp_destination_policy_unavailable')) throw new FieldError('url', reasonOf(error));
    const unknown = values.find(({ text }) => missingIn(text, secrets).length > 0);
    if (!unknown || !isApiError(error, 'unknown_secret_reference')) throw error;
    throw new FieldError(unknown.field, `There is no secret ${missingIn(unknown.text, secrets).join(', ')}.`);
  };
  const submit = (): Promise<unknown> => {
    const change: ServerChange = { name: textOf('name').trim() };
    for (const field of textFields) if (isChanged(field)) change[field] = textOf(field).trim() || null;
    if (isChanged('args')) change.args = argumentsIn(textOf('args'));
    return save({ ...change, env: valuesOf(draftOf('env')), headers: valuesOf(draftOf('headers')) }).catch(
      placeRefusal,
    );
  };

  const commandHint = has('url')
    ? 'It is not used while the server has a URL.'
    : "For a server that runs in the agent's sandbox.";
  return (
    <FormDialog
      title={server ? `${isOverride ? 'Override' : 'Edit'} ${server.name}` : 'Add MCP server'}
      intro={isOverride && overrideIntro}
      problems={problems}
      subjects={{ ...subjects, ...Object.fromEntries(values.map(({ field }) => [field, 'This value'])) }}
      save={submit}
      onClose={onClose}
    >
      {(errors, dismissRefusal) => {
        const add = (key: string): void => {
          dismissRefusal();
          secrets.add?.(key);
        };
        const input = (field: TypedField, label: string, hint: string): VNode => (
          <div class="field">
            <Field
              label={label}
              hint={hint}
              // An input would drop a stored value's line breaks.
              kind={field === 'args' || /[\r\n]/.test(storedText(field)) ? 'lines' : 'text'}
              value={textOf(field)}
              error={errors[field]}
              onChange={(value) => {
                // A field that is typed back to what is stored follows the stored value again.
                setTyped({ ...typed, [field]: value === storedText(field) ? undefined : value });
                setMeant({ ...meant, [field]: false });
              }}
            />
            {slipIn(field) && (errors[field] || meant[field]) && (
              <div class="choices">
                <Confirmation
                  text={textOf(field)}
                  isMeant={!!meant[field]}
                  onToggle={() => setMeant({ ...meant, [field]: !meant[field] })}
                />
              </div>
            )}
          </div>
        );
        return (
          <>
            {!server && input('name', 'Name', 'It cannot be changed later.')}
            {input('url', 'URL', 'For a remote server. HTTPS only.')}
            {input('command', 'Command', commandHint)}
            {input('args', 'Arguments', argumentsHint)}
            {groups.map((group) => (
              <ValuesEditor
                key={group}
                group={group}
                draft={draftOf(group)}
                storedNames={isOverride ? [] : namesIn(group)}
                earlier={references?.[group] ?? []}
                secrets={{ ...secrets, add: secrets.add && add }}
                errors={errors}
                onChange={(draft) => setEdited({ ...edited, [group]: draft })}
              />
            ))}
            {withIcon && (
              <div class="pair">
                {input('icon', 'Icon', 'An emoji or a few letters.')}
                {input('icon_color', 'Colour', 'Such as #2563eb.')}
              </div>
            )}
          </>
        );
      }}
    </FormDialog>
  );
}
