import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { expect, test } from 'vitest';
import { terminalReport } from '../engine/reports/terminal.ts';
import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { serve, useProxiedSandbox } from '../test/support.ts';
import { answers, stateful } from './proxy/behaviours.ts';

const target = useProxiedSandbox();
const against = (url: string, options = {}) =>
  runSuite(suite, { url, inputs: suite.demoInputs, write: true, timeoutSeconds: 0.5, ...options });

function streamsForEver(chunk: string): RequestListener {
  return (_request, response) => {
    const timer = setInterval(() => response.write(chunk), 1);
    response.on('close', () => clearInterval(timer));
  };
}

const badTargets: [string, RequestListener, RegExp][] = [
  ['hangs', () => {}, /did not finish answering GET \S+ within 0.5 s/],
  ['trickles without end', streamsForEver('.'), /did not finish answering/],
  ['closes the connection', (request) => request.destroy(), /closed the connection/],
  [
    'answers HTML',
    (_request, response) => response.setHeader('content-type', 'text/html').end('<h1>Hi</h1>'),
    /200 and text\/html, not JSON/,
  ],
  ['redirects', (_request, response) => response.writeHead(302, { location: '/login' }).end(), /a redirect to \/login/],
  [
    'rejects the token',
    (_request, response) => response.writeHead(401).end('{}'),
    /rejects tokens.brainbase \(\$BRAINBASE_TOKEN\)/,
  ],
  [
    'does not know the orchestration',
    (_request, response) => response.writeHead(404).end('{}'),
    /404 for ids.orchestration/,
  ],
];

test.for(badTargets)(
  'a target that %s ends the run with one message, and gets no write',
  async ([, listener, message]) => {
    const methods = new Set();
    const server = await serve(listener);
    const report = await against(server.on('request', ({ method }) => methods.add(method)).url, {
      apis: ['orchestration'],
    });
    expect(methods).toEqual(new Set(['GET']));
    expect(report).toMatchObject({ exitCode: 2, stopped: expect.stringMatching(message) });
    expect(terminalReport(report, '')).toMatch(/^No verdict: 0 passed, 0 failed. (\d+) of \1 rules not tested.$/);
  },
);

test('a flood is cut off by its size', async () => {
  const { url } = await serve(streamsForEver('x'.repeat(2 ** 20)));
  expect((await against(url, { timeoutSeconds: 30 })).stopped).toMatch(/did not end within 16 MB/);
});

test('a target that is down ends the run, at once or after --wait', async () => {
  const server = await serve(() => {});
  await once(server.close(), 'close');
  expect((await against(server.url)).stopped).toMatch(/^Cannot reach .*ECONNREFUSED/);
  expect((await against(server.url, { waitSeconds: 1 })).stopped).toMatch(/^Waited 1 s. Cannot reach/);
});

test('--wait outlasts a target that is starting', async () => {
  const starting = stateful(
    (tries) => (request, forward) =>
      tries.set(tries.size, true).size < 3 ? answers(503)(request, forward) : forward(),
  );
  const only = ['brainfish.auth.validate'];
  target.apply('validateToken', starting);
  expect((await target.run({ only })).stopped).toMatch(/503, so it is not up/);
  target.apply('validateToken', starting);
  expect((await target.run({ only, waitSeconds: 30 })).exitCode).toBe(0);
});

const unknownId = '00000000-0000-4000-8000-000000000999';
const secret = (value: string) => ({ value, variable: 'WRONG' });

test.for([
  [{ tokens: { brainfishOutsider: secret('a_wrong_one') } }, 'rejects tokens.brainfishOutsider ($WRONG)'],
  [{ tokens: { brainfishAgentKey: secret('a_wrong_one') } }, 'rejects tokens.brainfishAgentKey ($WRONG)'],
  [
    { tokens: { brainfish: secret('bf_api_demo_readonly'), brainfishReadOnly: undefined } },
    '--write needs a tokens.brainfish that can write',
  ],
  [
    { tokens: { brainbase: secret('bbpat_demo_read'), brainbaseReadOnly: undefined } },
    '--write needs a tokens.brainbase that can write',
  ],
  [{ tokens: { brainfishOutsider: secret('bf_api_demo_readonly') } }, 'is of the same team as tokens.brainfish'],
  [{ tokens: { brainfishReadOnly: secret('bf_api_demo_outsider') } }, 'is of another team than tokens.brainfish'],
  [{ ids: { group: unknownId } }, 'Check ids.group'],
  [{ ids: { ambiguousAgent: unknownId } }, '404 for ids.ambiguousAgent'],
] as const)('a slip in the config is named, and not blamed on a rule: %j', async ([{ tokens, ids }, message]) => {
  const inputs = {
    ...suite.demoInputs,
    tokens: { ...suite.demoInputs.tokens, ...tokens },
    ids: { ...suite.demoInputs.ids, ...ids },
  };
  expect(await target.run({ inputs })).toMatchObject({
    exitCode: 2,
    stopped: expect.stringContaining(message),
    leftovers: [],
  });
});

test.for([
  ['generateAnswer', 'brainfish.answers.sourced', '/v1/agents/answer'],
  ['tools/list', 'mcp.tools.listed', '/mcp'],
])('a hang in %s, in the middle of a run, ends it and cleans up', async ([on, rule, path]) => {
  target.apply(on, () => new Promise(() => {}));
  const report = await target.run({ only: [rule], timeoutSeconds: 1 });
  expect(report).toMatchObject({
    exitCode: 2,
    stopped: expect.stringContaining(`POST ${path} within 1 s`),
    leftovers: [],
  });
});

test.for([
  [401, 'application/json', '{"detail":"invalid or expired PAT"}', /rejects tokens.brainbase/],
  [502, 'text/html', '<h1>Bad Gateway</h1>', /502, so it is not up/],
] as const)(
  'a target that turns to answering %i in the middle of a run ends it',
  async ([status, type, text, message]) => {
    let requests = 0;
    target.apply('.*', async (_request, forward) =>
      ++requests > 40 ? { status, headers: { 'content-type': type }, text } : forward(),
    );
    const report = await target.run({ apis: ['orchestration'] });
    expect(report).toMatchObject({ exitCode: 2, stopped: expect.stringMatching(message) });
    expect(report.rules.filter(({ verdict }) => verdict === 'failed')).toEqual([]);
    expect(report.leftovers).not.toEqual([]);
  },
);

test('the URL may have a path prefix, and extra headers go with every request', async () => {
  const strays: string[] = [];
  target.apply('.*', async ({ url, headers }, forward) => {
    if (!url.startsWith('/staging/') || headers['x-gate'] !== 'open sesame') strays.push(url);
    return forward({ url: url.replace('/staging', '') });
  });
  const inputs = { ...suite.demoInputs, headers: { 'X-Gate': { value: 'open sesame', variable: 'GATE' } } };
  const only = ['orchestration.switch.list', 'brainfish.documents.create', 'mcp.tools.effects'];
  const report = await target.run({ url: `${target.url()}/staging`, inputs, only, require: only });
  expect([report.exitCode, strays]).toEqual([0, []]);
});
