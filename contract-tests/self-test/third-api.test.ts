import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { apis } from '../../server/apis/index.ts';
import { specs as embeddedSpecs } from '../../server/in-process/embedded.js';
import { createSandbox } from '../../server/in-process/index.ts';
import { servedSpecs } from '../../server/node/start.ts';
import { startServer } from '../../server/node/testing.ts';
import { kitesApi } from '../../server/test/toy-api/index.ts';
import { profiles } from '../apis/index.ts';
import { optionsFrom } from '../engine/config/config.ts';
import { configTemplate } from '../engine/config/template.ts';
import { junitReport } from '../engine/reports/junit.ts';
import { runSuite } from '../engine/run-suite.ts';
import { Suite } from '../engine/suite/suite.ts';
import { transportTo } from '../targets/in-process.ts';
import { rulesThatAre, serve } from '../test/support.ts';
import { kites } from '../test/toy-api/index.ts';
import { spec } from '../test/toy-api/spec.ts';

const suite = new Suite([...profiles, kites]);

/** Does what an entry in server/apis/index.ts does, and puts the spec where the build would bundle it. */
function register(api: typeof kitesApi) {
  apis.push(api);
  const bundles = [servedSpecs(), embeddedSpecs];
  for (const bundle of bundles) bundle[api.name] = structuredClone(spec);
  onTestFinished(() => {
    apis.pop();
    for (const bundle of bundles) delete bundle[api.name];
  });
}

const hosts = [
  { host: 'the reference server', open: startServer, adapterFor: () => undefined },
  {
    host: 'the in-process sandbox',
    open: createSandbox,
    adapterFor: (sandbox) => ({ kind: { isReference: true, isSandbox: true }, transport: transportTo(sandbox) }),
  },
];

test.each(hosts)(
  '$host serves a third API from one folder and one entry in the list of APIs',
  async ({ open, adapterFor }) => {
    register(kitesApi);
    await using host = await open({ seed: {} });
    const verify = () =>
      runSuite(suite, { url: host.url, inputs: suite.demoInputs, adapter: adapterFor(host), apis: ['kites'] });
    const run = await verify();
    expect([run.exitCode, rulesThatAre(run, 'passed')]).toEqual([0, ['kites.read', 'kites.errors', 'kites.responses']]);

    // The other APIs still answer, and the journal and the faults know the new one.
    await host.brainfish.searchDocuments({ query: 'kite_demo' });
    expect((await host.requests({ operationId: 'searchDocuments' }))[0].body).toEqual({ query: '[redacted]' });
    await host.fail({ operationId: 'getKite', respond: { status: 200, body: { colour: 'blue' } } });
    expect(rulesThatAre(await verify(), 'failed')).toContain('kites.read');
  },
);

test.each([
  ['prefix /v1', { prefix: '/v1' }],
  ['token kind agent-key', { tokenKinds: { ...kitesApi.tokenKinds, 'agent-key': kitesApi.tokenKinds.licence } }],
  ['setting rateLimit', { defaultSettings: { rateLimit: 1 } }],
])('a second API with the %s is refused', async (claim, clash) => {
  register({ ...kitesApi, ...clash });
  for (const { open } of hosts)
    await expect(open({ seed: {} })).rejects.toThrow(`The APIs brainfish and kites both have the ${claim}.`);
});

async function verifyKites(kite: object, missing: object) {
  const { url } = await serve(({ url, headers }, response) => {
    const found = url === '/kites/red' ? [200, kite] : [404, missing];
    const [status, body] = headers.authorization === 'Bearer secret' ? found : [401, { fault: 'who_are_you' }];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const options = optionsFrom(suite, { tokens: { kites: 'KITES' } }, false, { KITES: 'secret' }, () => new Error());
  return runSuite(suite, { ...options, url, apis: ['kites'] });
}

test('the suite judges a third API from one folder and one entry in the list of profiles', async () => {
  const right = await verifyKites({ colour: 'red' }, { fault: 'no_such_kite' });
  expect([right.exitCode, rulesThatAre(right, 'passed')]).toEqual([
    0,
    ['kites.read', 'kites.errors', 'kites.responses'],
  ]);
  expect(junitReport(right, '')).toContain('<testsuite name="kites" tests="3"');
  expect(configTemplate(suite)).toContain('kites.* (every rule)\n  kites: KITE_TOKEN');

  const wrong = await verifyKites({ colour: 'red', tail: true }, { fault: 'lost' });
  expect([wrong.exitCode, rulesThatAre(wrong, 'failed')]).toEqual([1, ['kites.errors']]);
  expect(wrong.rules.at(-1).failures.map(({ what }) => what)).toContain('getKite 200: field tail');
});

test('the engine names no vendor, and nothing but its own target names Prism', () => {
  const naming = (folder: string, pattern: RegExp) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
      (file) => file.endsWith('.ts') && pattern.test(readFileSync(join(folder, file), 'utf8')),
    );
  expect(naming('contract-tests/engine', /brainfish|brainbase|orchestration|prism/i)).toEqual([]);
  expect(naming('contract-tests/apis', /prism/i)).toEqual([]);
});
