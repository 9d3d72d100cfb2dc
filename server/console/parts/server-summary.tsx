import type { ComponentChildren, VNode } from 'preact';
import type { OrchestrationSchemas } from '../../../sdk/index.ts';

type Server = OrchestrationSchemas['McpServer'];

export type ShownServer = Pick<Server, 'name' | 'url' | 'command' | 'args' | 'env_keys' | 'headers_keys'> &
  Partial<Server>;

function Names({
  label,
  keys,
  refs = {},
}: {
  label: string;
  keys: string[];
  refs?: Record<string, string> | undefined;
}): VNode | null {
  const names = keys.map((key) => (Object.hasOwn(refs, key) ? `${key} (from ${refs[key]})` : key));
  return names.length > 0 ? (
    <p class="quiet">
      {label}: <code>{names.join(', ')}</code>
    </p>
  ) : null;
}

/** A server's name and transport, and its values by name only. The children are its badges. */
export function ServerSummary({ server, children }: { server: ShownServer; children?: ComponentChildren }): VNode {
  const { name, url, command, args, icon, icon_color } = server;
  const target = url ?? [command ?? '', ...args].join(' ');
  // The colour is anybody's text, so only a plain hex colour reaches a style.
  const style = /^#[0-9a-f]{3,8}$/i.test(icon_color ?? '') ? { borderColor: icon_color } : {};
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
      {target && (
        <p class="quiet">
          <code>{target}</code>
        </p>
      )}
      <Names label="Headers" keys={server.headers_keys} refs={server.headers_refs} />
      <Names label="Environment" keys={server.env_keys} refs={server.env_refs} />
    </>
  );
}
