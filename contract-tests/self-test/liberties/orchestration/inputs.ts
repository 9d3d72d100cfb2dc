import { createHash } from 'node:crypto';
import { unescape as unescapePath } from 'node:querystring';
import { fieldsOf } from '../../../../sdk/core/values.ts';
import { misreads, reshapes, stateful, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf, type Request } from '../../proxy/proxy.ts';
import { objectsIn, only, pathOf, read, sendsObject, together } from '../../proxy/rewrites.ts';

const namesServers = '(list|create|update|delete)McpServers?|listInheritedMcpServers|(list|create|get|update)Agents?';
const editable = ['url', 'command', 'args', 'env', 'headers', 'is_enabled', 'icon', 'icon_color'];
const referenceName = /^[A-Za-z0-9][\w.-]{0,63}$/;
const looseName = /^(?!brainbase[-_])(?=.*[\p{L}\p{N}])[\p{L}\p{N} ._:@!+()-]{1,255}$/iu;

/** Takes names that the reference server refuses, by storing each under an alias. */
function takesNames(isTaken: (name: string) => boolean): Behaviour {
  return stateful<string>((names) => {
    const stored = (name: unknown): unknown => {
      if (typeof name !== 'string' || !isTaken(name)) return name;
      const alias = `alias-${createHash('sha256').update(name).digest('hex').slice(0, 32)}`;
      names.set(alias, name);
      return alias;
    };
    const inPathAndAnswer: Behaviour = async ({ url }, forward) => {
      const response = await forward({
        url: url.replace(/(?<=\/orchestrations\/[^/]+\/mcp-servers\/)[^/?]+/, (segment) => {
          const name = unescapePath(segment);
          return isTaken(name) ? String(stored(name)) : segment;
        }),
      });
      return { ...response, text: response.text.replace(/alias-[0-9a-f]{32}/g, (alias) => names.get(alias) ?? alias) };
    };
    const inBody = misreads(({ name, mcp_servers }) => ({
      name: stored(name),
      mcp_servers: Array.isArray(mcp_servers)
        ? objectsIn(mcp_servers).map((server) => ({ ...server, name: stored(server.name) }))
        : mcp_servers,
    }));
    return together(inPathAndAnswer, inBody);
  });
}

function hasUnusualName(request: Request): boolean {
  const { name } = bodyOf(request);
  return typeof name === 'string' && !/^brainbase[-_]|^[a-z0-9][a-z0-9_-]{0,62}$/.test(name);
}

function hasUnusualVariable(request: Request): boolean {
  return Object.keys(fieldsOf(bodyOf(request).env)).some((name) => !/^[A-Za-z_]\w*$/.test(name));
}

/** Refuses a body at the point where the reference server would, which is after its checks of access. */
function refuses(code: string, message: string, badFields: Record<string, unknown>): Behaviour {
  return together(
    reshapes(code, () => [400, { detail: { code, message } }]),
    misreads(badFields),
  );
}

export const inputLiberties: Liberty[] = [
  liberty(
    "a server's name is a lower-case slug of at most 63 characters, and a variable's name is one that a shell takes",
    'The orchestration guide refuses a malformed name and a field that fails validation, and does not say what is well formed.',
    '(create|update)McpServer',
    together(
      when(hasUnusualName, refuses('invalid_name', 'name must be a lower-case slug', { name: '${' })),
      when(hasUnusualVariable, refuses('invalid_value', 'env has a name that is no identifier', { env: 0 })),
    ),
  ),
  liberty(
    'a name may have 255 characters, with spaces, punctuation and letters of any script',
    'The only names that the orchestration guide rules out are those with a reserved prefix or a ${.',
    namesServers,
    takesNames((name) => looseName.test(name) && !referenceName.test(name)),
  ),
  liberty(
    'the reserved prefixes are reserved only in lower case',
    'The orchestration guide spells brainbase- and brainbase_ in lower case, and says nothing of other spellings.',
    namesServers,
    takesNames((name) => /^brainbase[-_][\w.-]{0,54}$/i.test(name) && !name.startsWith('brainbase')),
  ),
  liberty(
    'names that differ only in letter case are duplicates',
    'The orchestration guide refuses a name that already exists, and does not say how names are compared.',
    'createMcpServer',
    async (request, forward) => {
      const name = String(bodyOf(request).name).toLowerCase();
      const servers = objectsIn(bodyOf(await read(forward, pathOf(request))).servers);
      const twin = servers.find((server) => String(server.name).toLowerCase() === name);
      return twin ? misreads({ name: twin.name })(request, forward) : forward();
    },
  ),
  liberty(
    'unknown fields are ignored, as are a name in an update and is_enabled: null in a new server',
    'The orchestration guide says that the name cannot be changed, and not that sending it or another field is an error. It refuses that null in an update only.',
    '(create|update)McpServer',
    when(
      sendsObject,
      misreads((sent, { method }) =>
        method === 'POST'
          ? { ...only('name', ...editable)(sent), is_enabled: sent.is_enabled ?? undefined }
          : only(...editable)(sent),
      ),
    ),
  ),
  liberty(
    "updating an agent's servers drops the values that are not sent again",
    "The vendor's API reference does not promise that an entry of mcp_servers keeps an env or headers that it leaves out.",
    'updateAgent',
    misreads(
      ({ mcp_servers }) =>
        Array.isArray(mcp_servers) && {
          mcp_servers: objectsIn(mcp_servers).map((server) => ({ env: null, headers: null, ...server })),
        },
    ),
  ),
];
