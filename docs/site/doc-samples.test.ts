import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { apiNames, loadSpec, specNames } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { sampleUrl } from '../../openapi/lib/samples.ts';
import { runProcess } from '../../scripts/test/support/cli.ts';
import { sandboxForSamples } from '../../server/test/support/sample-state.ts';
import { scratchFolder } from '../../server/test/support/servers.ts';
import { parseScript } from './browser/runner/shell.ts';
import { listErrorCauses, provokingScript } from './samples/errors.ts';
import { samplesOf } from './samples/examples.ts';
import { statusOfBlock } from './samples/manual.ts';

// The samples as a reader runs them in a terminal. docs-samples.full.test.ts runs them in the page.

const prelude = `
curl() { command curl --silent --write-out '%{stderr}%{http_code} %{url_effective}\\n' "$@"; echo; }
command -v jq >/dev/null || jq() { "$NODE" -p "JSON.parse(fs.readFileSync(0))$2"; }
`;

/** The status of the call that the script is about, and all that it printed. */
async function inShell(script: string, url: string) {
  const options = { env: { NODE: process.execPath } };
  const { stdout, stderr } = await runProcess('sh', ['-c', prelude + script.replaceAll(sampleUrl, url)], options);
  const calls = stderr.trim().split('\n');
  return { stdout, status: Number.parseInt(calls.findLast((call) => !call.includes('/sandbox/')) ?? calls.at(-1), 10) };
}

/** What the module logged. */
async function asModule(source: string, url: string, file: string) {
  const runnable = source.replaceAll(sampleUrl, url).replace('brainkit-sdk', packagePath('sdk', 'dist', 'index.js'));
  writeFileSync(
    file,
    `export const logged = [];\nconst console = { log: (value) => logged.push(value) };\n${runnable}`,
  );
  return (await import(file)).logged;
}

/** What tells one example of an operation from another: which lists are empty, and which flags are set. */
function outline(body: object) {
  const parts = Object.entries(body).filter(([, value]) => Array.isArray(value) || typeof value === 'boolean');
  return Object.fromEntries(parts.map(([name, value]) => [name, Array.isArray(value) ? value.length > 0 : value]));
}

test.each(specNames)(
  'each sample of %s gets its status, and an answer like its example',
  { timeout: 180_000 },
  async (api) => {
    const spec = loadSpec(api);
    const server = await sandboxForSamples();
    const folder = scratchFolder();
    for (const operation of listOperations(spec)) {
      const { operationId, path } = operation;
      const samples = samplesOf(api, spec, operation);
      expect(samples.length > 0, operationId).toBe(!['/authorize', '/token'].includes(path));
      // A sample makes all that it needs, except the remote server behind the proxy.
      const reset = () => (operation['x-passthrough'] ? server.resetFor(path) : server.reset());
      for (const { name, curl, sdk, status, response } of samples) {
        const label = `${operationId}-${name}`;
        await reset();
        expect.soft((await inShell(curl, server.url)).status, label).toBe(status);
        expect(sdk !== undefined).toBe(apiNames.includes(api));
        if (!sdk) continue;
        await reset();
        const [answer] = await asModule(sdk, server.url, join(folder, `${label}.mjs`));
        expect.soft((await server.requests()).at(-1), label).toMatchObject({ operationId, status });
        if (samples.length > 1 && typeof response.value === 'object')
          expect.soft(outline(answer), label).toMatchObject(outline(response.value));
      }
    }
  },
);

test("the script on each error's page gets that error", {
  timeout: 180_000,
}, async () => {
  const server = await sandboxForSamples();
  const defaults = await server.settings({});
  for (const cause of listErrorCauses().filter((cause) => cause.api !== 'mcp' || cause['x-provoke'])) {
    const { status, error, detail, message } = { ...cause.value, status: cause.status };
    await server.reset();
    const result = await inShell(provokingScript(cause), server.url);
    // Several causes share the code `conflict`, and only the message tells them apart.
    const identity = error === 'conflict' ? message : (error ?? detail.code ?? detail);
    expect.soft(result, cause.summary).toEqual({ status, stdout: expect.stringContaining(JSON.stringify(identity)) });
    expect.soft(await server.settings({}), cause.summary).toEqual(defaults);
  }
});

test("a sample sends its own example's parameters and body", () => {
  const spec = loadSpec('orchestration');
  const operation = listOperations(spec).find(({ operationId }) => operationId === 'updateMcpServer');
  const { curl, sdk } = samplesOf('orchestration', spec, operation).find(({ name }) => name === 'cleared_headers');
  expect(parseScript(curl)[0].request({})).toMatchObject({
    url: expect.stringMatching(/\/tickets$/),
    body: '{"headers": null}',
  });
  expect(sdk).toMatch(/name: 'tickets',\s+headers: null\s+}/);
});

test.for([
  [`curl -si -XPUT "http://x/a?b=1&c=$ID" # it's a note`, { method: 'PUT', url: 'http://x/a?b=1&c=7', headers: [] }],
  [
    `# don't\r\ncurl http://x/?a=b \\\r\n --json '{"a": "#1 it'\\''s $ID \\\\",\n"b": 2}'`,
    { method: 'POST', url: 'http://x/?a=b', body: `{"a": "#1 it's $ID \\\\",\n"b": 2}` },
  ],
  ['curl http://x -d a=1', { headers: [['Content-Type', 'application/x-www-form-urlencoded']] }],
])('the page reads %j as a shell and curl do', ([script, request]) => {
  expect(parseScript(script).map((command) => command.request({ ID: '7' }))).toMatchObject([request]);
});

test.for([
  ["curl http://x -d '{", 'quote is never closed'],
  ['curl http://x?a=1&b=2', 'cannot follow "&"'],
  ['curl http://x/$NONE', '$NONE is not set'],
  ['curl http://x\n-H "A: b"', 'must end in a backslash'],
  ['curl http://x -o file', "does not know curl's -o"],
  ['curl http://x -d @file', 'cannot read a file'],
  ['curl http://x -H', '-H needs a value'],
  ['curl http://x -H token', 'is not a header'],
  ['curl -s', 'needs a URL'],
])('the page refuses %j', ([script, message]) => {
  expect(() => parseScript(script).map((command) => command.request({}))).toThrow(message);
});

test.for([
  ['sh', `curl ${sampleUrl}/v2/agents -d '{}'`, 201],
  ['sh', `curl ${sampleUrl}/v2/agents\ncurl -X POST ${sampleUrl}/sandbox/reset`, 200],
  ['sh', 'curl http://127.0.0.1:4010/v2/agents', undefined],
  ['sh', `npm start\ncurl ${sampleUrl}/v2/agents`, undefined],
  ['js', `import { a } from 'brainkit-sdk';\na('${sampleUrl}').createAgent({}).then();`, 201],
  ['js', `import { a } from 'brainkit/testing';\na('${sampleUrl}').createAgent({});`, undefined],
])('a %s block of the manual with %j states %s', ([language, source, status]) => {
  expect(statusOfBlock(language, source, specNames.map(loadSpec).flatMap(listOperations))).toBe(status);
});
