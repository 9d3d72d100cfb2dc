import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { credentials, startServer } from '../../../contract-tests/self-test/independent/brainfish/index.ts';
import { createBrainfishClient } from '../../../sdk/index.ts';
import { sandbox } from '../../../server/test/support/sandbox.ts';
import { scratchFolder } from '../../../server/test/support/servers.ts';
import { publish } from '../publish/publish.ts';

type Fetch = (request: Request) => Promise<Response>;

async function independent(variant?: Parameters<typeof startServer>[0]) {
  const server = await startServer(variant);
  onTestFinished(() => server.close());
  return { url: server.url, token: credentials.token, fetch: fetch as Fetch };
}

export const tidied = (text: string) => text.replace(/^\* /gm, '- ').trimEnd();

/** It tidies what it stores, and leaves out the optional fields that name a revision, a parent or a template. */
const terse: Fetch = async (request) => {
  const body = await request.text();
  const sent = body && JSON.stringify(JSON.parse(body), (key, value) => (key === 'text' ? tidied(value) : value));
  const response = await fetch(request.url, { method: request.method, headers: request.headers, body: sent || null });
  const left = ['revision', 'parentDocumentId', 'template', 'siteEnabled', 'documents'];
  const answer = JSON.stringify(await response.json(), (key, value) => (left.includes(key) ? undefined : value));
  return new Response(answer, { status: response.status, headers: { 'content-type': 'application/json' } });
};

export const servers = {
  reference: async () => ({ url: (await sandbox({ seed: {} })).url, token: 'bf_api_demo', fetch: fetch as Fetch }),
  independent: () => independent(),
  'trash-readable': () => independent('trash-readable'),
  'children-promoted': () => independent('children-promoted'),
  terse: async () => ({ ...(await independent()), fetch: terse }),
};
export type ServerName = keyof typeof servers;

export function folderWith(files: Record<string, string | null> = {}, root = scratchFolder()) {
  const made = (path: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  const write = (changes: typeof files) => {
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(join(root, path), { recursive: true });
      else writeFileSync(made(path), text);
    }
  };
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const contents = () =>
    Object.fromEntries(
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)))
        .sort()
        .map((path) => [path, read(path)]),
    );
  write(files);
  return { root, write, read, contents, rename: (from: string, to: string) => renameSync(join(root, from), made(to)) };
}

export const page = (title: string, text = `About ${title}.`, fields = '') =>
  `---\ntitle: ${title}\n${fields}\n---\n${text}`;
export const draft = (title: string, text?: string) => page(title, text, 'draft: true');

/** A new collection and a folder. `other` is someone else's client, and `sent` has the requests of the last run. */
export async function setUp(
  files: Record<string, string>,
  name: ServerName | Awaited<ReturnType<typeof independent>> = 'independent',
) {
  const server = typeof name === 'string' ? await servers[name]() : name;
  const { url, token } = server;
  const other = createBrainfishClient({ baseUrl: url, token });
  const collectionId = (await other.createCollection({ name: 'Docs' })).data.id;
  const folder = folderWith(files);
  const sent: string[] = [];
  const clientWith = (through = (request: Request, send: Fetch) => send(request)) => {
    sent.length = 0;
    const logged: Fetch = (request) => {
      sent.push(`${request.method} ${new URL(request.url).pathname.replace(/[0-9a-f-]{36}/, ':id')}`);
      return through(request, server.fetch);
    };
    return createBrainfishClient({ baseUrl: url, token, fetch: logged, timeoutMs: false, retry: false });
  };
  const run = ({ through = undefined, ...options } = {}) =>
    publish(folder.root, { client: clientWith(through), url, collectionId, ...options });
  const documents = async () => {
    const rows = [];
    for await (const row of other.listDocuments.all({ collectionId })) rows.push(row);
    return Promise.all(rows.map(async ({ id }) => (await other.getDocument({ id })).data));
  };
  const document = async (title: string) => (await documents()).find((each) => each.title === title);
  /** Each document as the titles from its root down, sorted. */
  const outline = async () => {
    const all = await documents();
    const lineOf = ({ title, parentDocumentId }) =>
      parentDocumentId ? `${lineOf(all.find(({ id }) => id === parentDocumentId))} > ${title}` : title;
    return all.map((each) => lineOf(each) + (each.publishedAt ? '' : ' (draft)')).sort();
  };
  const writes = () => sent.filter((line) => !line.startsWith('GET'));
  return {
    ...folder,
    server,
    url,
    token,
    other,
    collectionId,
    sent,
    writes,
    clientWith,
    run,
    documents,
    document,
    outline,
  };
}

/** Runs a job until its nth request, which is never answered. Nothing of the job runs after that. False if it ends first. */
export function killedAt(nth: number, arrives: boolean, job: (through) => Promise<unknown>) {
  let count = 0;
  return new Promise<boolean>((resolve, reject) => {
    job(async (request: Request, send: Fetch) => {
      if (++count < nth) return send(request);
      if (arrives) await (await send(request)).text();
      resolve(true);
      return new Promise(() => {});
    }).then(() => resolve(false), reject);
  });
}
