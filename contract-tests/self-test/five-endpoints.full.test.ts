import { expect, test } from 'vitest';
import { profiles } from '../apis/index.ts';
import { inWorkspace } from '../apis/orchestration/builders.ts';
import { lastLine } from '../engine/reports/summary.ts';
import { runSuite } from '../engine/run-suite.ts';
import { Suite } from '../engine/suite/suite.ts';
import { beyondFiveEndpoints, shownRules } from '../test/five-endpoints-rules.ts';
import { proxiedFiveEndpoints, ruleIn, rulesThatAre } from '../test/support.ts';
import { independentInputs as inputs } from './five-endpoints.ts';
import { answers, jsonResponse, stateful } from './proxy/behaviours.ts';
import { bodyOf } from './proxy/proxy.ts';

// The target here was written from the vendor's guide alone, and has its five endpoints and no other route.

const states = ['feature-off', 'secrets-unavailable', 'destination-policy-unavailable'] as const;

function recording(requests: { method: string; url: string; text: string }[]) {
  const behaviour = (request, forward) => {
    requests.push(request);
    return forward();
  };
  return { on: '.*', behaviour };
}

test('the default run passes, and sends nothing but GETs', async () => {
  const requests = [];
  const server = await proxiedFiveEndpoints(undefined, recording(requests));
  const report = await server.run({ write: false });
  expect(report).toMatchObject({ exitCode: 0, target: 'other', missing: [] });
  expect(report.notServed).toEqual([
    'getAgent',
    'getOrchestration',
    'listAgents',
    'listInheritedSecrets',
    'listOrchestrations',
    'listSecrets',
  ]);
  expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
});

test('--write and the three states give every rule that five endpoints can show a full result', async () => {
  const passed = new Set();
  for (const state of [undefined, ...states]) {
    const server = await proxiedFiveEndpoints(state);
    const before = server.dump();
    const report = await server.run();
    expect([report.exitCode, report.leftovers, server.dump()]).toEqual([0, [], before]);
    for (const id of rulesThatAre(report, 'passed')) passed.add(id);
    for (const id of beyondFiveEndpoints) expect(ruleIn(report, id).verdict).toBe('not served');
  }
  expect(shownRules.length).toBeGreaterThan(40);
  expect(shownRules.filter((id) => !passed.has(id))).toEqual([]);
});

test('all that it saves, fuzzed or not, does nothing if a member starts it', async () => {
  const saved = [];
  const server = await proxiedFiveEndpoints(undefined, {
    on: '(create|update)McpServer',
    async behaviour(_request, forward) {
      const response = await forward();
      if (response.status < 300) saved.push(bodyOf(response));
      return response;
    },
  });
  const before = server.dump();
  const report = await server.run({ fuzz: 200, seed: 1 });
  expect([report.exitCode, server.dump()]).toEqual([0, before]);
  expect(ruleIn(report, 'orchestration.fuzz.model').verdict).toBe('passed');
  expect(new Set(saved.map(({ command }) => command))).toEqual(new Set(['true', 'false', null]));
  expect(new Set(saved.map(({ url }) => url && new URL(url).host))).toEqual(new Set(['example.com', null]));
  const withSecrets = saved.filter(
    ({ env_refs, headers_refs }) => Object.keys({ ...env_refs, ...headers_refs }).length,
  );
  expect(new Set(withSecrets.map(({ url }) => url))).toEqual(new Set([null]));
});

test.for([
  ['a create lands and its answer is lost', (response) => ({ ...response, text: '{', isCut: true })],
  ['a create lands and a gateway answers 504', () => jsonResponse(504, { detail: 'Timeout' })],
] as const)('the scratch orchestration is as it was when %s', async ([, spoil]) => {
  const behaviour = stateful((seen) => async (_request, forward) => {
    const response = await forward();
    return seen.set(seen.size, true).size % 3 === 0 ? spoil(response) : response;
  });
  const server = await proxiedFiveEndpoints(undefined, { on: 'createMcpServer', behaviour });
  const before = server.dump();
  await server.run({ only: ['orchestration.create', 'orchestration.name'] });
  expect(server.dump()).toBe(before);
});

test('the scratch orchestration is as it was after a stop in the middle', async () => {
  const stop = new AbortController();
  const server = await proxiedFiveEndpoints(undefined, {
    on: 'updateMcpServer',
    behaviour: (_request, forward) => forward().finally(() => stop.abort()),
  });
  const before = server.dump();
  const report = await server.run({ signal: stop.signal });
  expect([report.exitCode, report.leftovers, server.dump()]).toEqual([2, [], before]);
});

test.for([
  ['deleteMcpServer', (theirs) => ({ orchestration_id: inputs.ids.scratchOrchestration, name: theirs })],
  ['createMcpServer', (theirs) => ({ orchestration_id: inputs.ids.scratchOrchestration.toUpperCase(), name: theirs })],
  ['deleteMcpServer', () => ({ orchestration_id: inputs.ids.orchestration, name: 'wiki' })],
  ['deleteOrchestration', () => ({ orchestration_id: inputs.ids.scratchOrchestration })],
  ['updateAgent', () => ({ agent_id: inputs.ids.scratchAgent, mcp_servers: [] })],
] as const)("a careless case cannot send %s to what is the user's", async ([operationId, argsFor]) => {
  const server = await proxiedFiveEndpoints();
  const before = server.dump();
  const theirs = JSON.parse(before)[inputs.ids.scratchOrchestration][0].name;
  const rule = 'orchestration.delete.removes';
  const careless = inWorkspace(rule, 'careless', (t) => t.send({ operationId, args: argsFor(theirs) }));
  const run = runSuite(new Suite(profiles, { rules: [], cases: [careless] }), { ...server.options, only: [rule] });
  await expect(run).rejects.toThrow('which the run did not make');
  expect(server.dump()).toBe(before);
});

test.for([
  ['feature-off', false],
  ['feature-off', true],
  ['secrets-unavailable', true],
  ['destination-policy-unavailable', true],
] as const)('a target in the state %s never passes without the flag (write: %s)', async ([state, write]) => {
  const server = await proxiedFiveEndpoints(state);
  const before = server.dump();
  const report = await server.run({ state: undefined, write });
  expect(report).toMatchObject({ exitCode: 2, stopped: expect.stringContaining(`pass --state ${state}.`) });
  expect([rulesThatAre(report, 'failed'), server.dump()]).toEqual([[], before]);
});

test('--state tests nothing that the state prevents, and fails a target that is not in it', async () => {
  const off = await (await proxiedFiveEndpoints('feature-off')).run();
  expect(ruleIn(off, 'orchestration.create.stores').reasons).toEqual(['--state feature-off prevents it']);
  expect(ruleIn(off, 'orchestration.auth.token-required').verdict).toBe('passed');
  const on = await (await proxiedFiveEndpoints()).run({ state: 'feature-off', only: ['orchestration.switch'] });
  expect([on.exitCode, ruleIn(on, 'orchestration.switch.list').verdict]).toEqual([1, 'failed']);
});

test('--state with none of its rules tested gives no verdict', async () => {
  const report = await (await proxiedFiveEndpoints('secrets-unavailable')).run({ write: false });
  expect(report.stopped).toBe('No rule of --state secrets-unavailable was tested: it needs --write.');
});

const unknownId = '00000000-0000-4000-8000-000000000999';
const { ids, tokens, given } = inputs;

test.for([
  [{ ids: { orchestration: unknownId } }, '404 for ids.orchestration, so there is no such orchestration'],
  [{ ids: { scratchOrchestration: unknownId } }, '404 for ids.scratchOrchestration, so there is no such'],
  [{ ids: { scratchAgent: unknownId } }, '404 for ids.scratchAgent, so there is no such agent'],
  [
    { ids: { scratchAgent: ids.agent } },
    `ids.scratchAgent is a member of ${ids.orchestration}, and not of ids.scratchOrch`,
  ],
  [{ ids: { scratchAgent: ids.ambiguousAgent } }, 'ids.scratchAgent is in more than one orchestration'],
  [{ ids: { agent: '6ea83d25-f7c0-41b9-8c56-0b2d94a7f305' } }, 'ids.agent inherits nothing'],
  [
    { given: { secrets: [given.secrets[0], 'MISTYPED'] } },
    'given.secrets names MISTYPED, which ids.scratchOrchestration does not',
  ],
  [
    { given: { foreignSecret: given.secrets[0] } },
    `given.foreignSecret names ${given.secrets[0]}, which ids.scratchOrchestration has`,
  ],
  [{ given: { overridden: { agent: unknownId, server: 'wiki' } } }, '404 for given.overridden.agent'],
  [{ given: { suppressed: { agent: ids.agent, server: 'mistyped' } } }, 'given.suppressed.server names mistyped'],
  [{ tokens: { brainbaseTask: { value: 'expired', variable: 'TASK' } } }, 'rejects tokens.brainbaseTask ($TASK)'],
  [
    { tokens: { brainbaseViewer: tokens.brainbase } },
    'tokens.brainbaseViewer ($BRAINBASE) is the same as tokens.brainbase',
  ],
  [{ tokens: { brainbaseSession: tokens.brainbaseViewer } }, 'tokens.brainbaseSession gets 404 for ids.orchestration'],
  [
    { tokens: { brainbase: tokens.brainbaseAgent, brainbaseAgent: undefined } },
    'tokens.brainbase gets 404 for ids.orchestration',
  ],
  [
    { tokens: { brainbase: tokens.brainbaseReadOnly, brainbaseReadOnly: undefined } },
    'needs a tokens.brainbase that can write',
  ],
] as const)('a slip in the config stops the run with its key and its cause: %j', async ([slip, message]) => {
  const server = await proxiedFiveEndpoints();
  const before = server.dump();
  const changed = Object.entries(inputs).map(([section, entries]) => [section, { ...entries, ...slip[section] }]);
  const report = await server.run({ inputs: Object.fromEntries(changed) });
  expect(report).toMatchObject({ exitCode: 2, stopped: expect.stringContaining(message) });
  expect([rulesThatAre(report, 'failed', 'passed'), server.dump()]).toEqual([[], before]);
});

test("one of the guide's own endpoints may not be missing", async () => {
  const asUnknownPath = (_request, forward) => forward({ url: '/v2/nothing' });
  const server = await proxiedFiveEndpoints(undefined, { on: 'listInheritedMcpServers', behaviour: asUnknownPath });
  const report = await server.run({ write: false });
  expect([report.exitCode, ruleIn(report, 'orchestration.inherited.ambiguous').verdict]).toEqual([1, 'failed']);
});

test('what is not served fails under strict or --require, and --exclude leaves it out', async () => {
  const server = await proxiedFiveEndpoints();
  const only = ['orchestration.auth.token-required', 'orchestration.secrets'];
  const plain = await server.run({ only });
  expect(lastLine(plain)).toBe('The contract holds: 1 passed, 0 failed, 2 not served. 0 of 3 rules not tested.');
  expect((await server.run({ only, require: [only[0]] })).exitCode).toBe(0);
  expect((await server.run({ only, require: [only[1]] })).exitCode).toBe(1);
  expect(await server.run({ only: ['orchestration.list'], require: ['getAgent'] })).toMatchObject({
    exitCode: 1,
    missing: ['getAgent'],
  });
  expect(await server.run({ only, strict: true })).toMatchObject({ exitCode: 1, missing: plain.notServed });

  const excluded = await server.run({ only, strict: true, exclude: [only[1], ...plain.notServed] });
  expect(excluded.excluded).toEqual({ rules: rulesThatAre(plain, 'not served'), operations: plain.notServed });
  expect(lastLine(excluded)).toMatch(
    /^The contract holds, apart from 2 excluded rules and 13 excluded operations: 1 passed/,
  );
});

test.for([401, 403, 500])('a further operation that answers %i is a result', async (status) => {
  const server = await proxiedFiveEndpoints(undefined, {
    on: 'getAgent',
    behaviour: answers(status, { detail: 'No' }),
  });
  const report = await server.run({ write: false, only: ['orchestration.responses.declared'] });
  expect(report.notServed).not.toContain('getAgent');
  expect(ruleIn(report, 'orchestration.responses.declared').failures).toContainEqual(
    expect.objectContaining({ case: 'getAgent' }),
  );
});

test('with one case accepted, another failure of the same rule still fails the run', async () => {
  const rule = 'orchestration.auth.token-required';
  const letsAnyoneIn = (on: string) => ({
    on,
    behaviour: ({ headers }, forward) =>
      forward({ headers: { authorization: `Bearer ${tokens.brainbase.value}`, ...headers } }),
  });
  const server = await proxiedFiveEndpoints(undefined, letsAnyoneIn('listInheritedMcpServers'));
  const accepting = await server.run({ only: [rule], accept: true });
  const knownFailures = accepting.newKnownFailures;
  expect(knownFailures).toMatchObject([{ rule, case: 'listInheritedMcpServers: 401' }]);
  expect(lastLine(await server.run({ only: [rule], knownFailures }))).toMatch(
    /^The contract holds, apart from 1 accepted case: /,
  );

  server.proxy.apply(letsAnyoneIn('listInheritedMcpServers|deleteMcpServer'));
  const worse = await server.run({ only: [rule], knownFailures });
  expect([
    worse.exitCode,
    ruleIn(worse, rule).failures.map((failure) => [failure.case, failure.acceptedBecause]),
  ]).toEqual([
    1,
    [
      ['deleteMcpServer: 401', undefined],
      ['listInheritedMcpServers: 401', knownFailures[0].reason],
    ],
  ]);
  server.proxy.apply();
  expect((await server.run({ only: [rule], knownFailures })).staleKnownFailures).toEqual(knownFailures);
});

test('an entry that a run had no means to test is not called stale', async () => {
  const fixed = { rule: 'orchestration.envelope.plain', case: 'listMcpServers 404: field detail', reason: 'Soon' };
  const untested = { rule: 'brainfish.envelope.errors', case: 'getDocument 404: field message', reason: 'Soon' };
  const server = await proxiedFiveEndpoints();
  const knownFailures = [fixed, untested];
  expect((await server.run({ apis: undefined, knownFailures })).staleKnownFailures).toEqual([fixed]);
  expect((await server.run({ write: false, knownFailures })).staleKnownFailures).toEqual([]);
});
