import type { ComponentChildren, VNode } from 'preact';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import { isHexColour } from './slips.ts';

type Server = OrchestrationSchemas['McpServer'];
export type References = OrchestrationSchemas['ReferringServer'];

export type ShownServer = Pick<Server, 'name' | 'url' | 'command' | 'args' | 'env_keys' | 'headers_keys'> &
  Partial<Server>;

export function named<Item extends { name: string }>(items: Item[], name: string | undefined): Item | undefined {
  return items.find((item) => item.name === name);
}

/** The secrets that a server refers to, and that are not among these. */
export function missingSecrets(references: References | undefined, keys: string[]): string[] {
  return references?.keys.filter((key) => !keys.includes(key)) ?? [];
}

interface NamesProps {
  label: string;
  names: string[];
  summaries: OrchestrationSchemas['ValueSummary'][] | undefined;
}

function Names({ label, names, summaries = [] }: NamesProps): VNode | null {
  const described = names.map((name) => {
    const { keys = [], is_empty } = named(summaries, name) ?? {};
    if (is_empty) return `${name} (empty)`;
    return keys.length > 0 ? `${name} (uses ${keys.join(', ')})` : name;
  });
  return names.length > 0 ? (
    <p class="quiet">
      {label}: <code>{described.join(', ')}</code>
    </p>
  ) : null;
}

// Quoted, or one argument with a space would read as two.
const asArgument = (text: string): string => (/^\S+$/.test(text) ? text : JSON.stringify(text));

interface Props {
  server: ShownServer;
  references: References | undefined;
  /** Its badges. */
  children?: ComponentChildren;
}

/** A server's name and transport, and its values by name only. */
export function ServerSummary({ server, references, children }: Props): VNode {
  const { name, url, command, args, icon, icon_color } = server;
  const commandLine = command && [command, ...args.map(asArgument)].join(' ');
  // The colour is anybody's text, so only a plain hex colour reaches a style.
  const style = isHexColour(icon_color ?? '') ? { borderColor: icon_color } : {};
  return (
    <>
      <p>
        {(icon || icon_color) && (
          <span class="icon" style={style} title={icon_color ?? undefined}>
            {icon}
          </span>
        )}
        <strong>{name}</strong>
        {children}
      </p>
      {(url || commandLine) && (
        <p class="quiet">
          <code>{url ?? commandLine}</code>
        </p>
      )}
      {url && commandLine && (
        <p class="quiet">
          Its command is not used, because it has a URL: <code>{commandLine}</code>
        </p>
      )}
      <Names label="Headers" names={server.headers_keys} summaries={references?.headers} />
      <Names label="Environment" names={server.env_keys} summaries={references?.env} />
    </>
  );
}
