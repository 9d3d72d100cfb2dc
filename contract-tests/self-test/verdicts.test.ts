import { expect, test } from 'vitest';
import { optionsFrom } from '../engine/config/config.ts';
import { lastLine } from '../engine/reports/summary.ts';
import { terminalReport } from '../engine/reports/terminal.ts';
import { suite } from '../index.ts';
import { passOn, ruleIn, useProxiedSandbox } from '../test/support.ts';
import { answers, misreads, misstates, reshapes } from './proxy/behaviours.ts';

const target = useProxiedSandbox();
const assumedRule = 'orchestration.create.defaults';
const documentedRule = 'orchestration.update.null-args-clears';
const keepsArgs = misreads({ args: undefined, icon: 'x' });

async function outcome(rule: string, options = {}) {
  const report = await target.run({ only: [rule], ...options });
  return [ruleIn(report, rule).verdict, report.exitCode];
}

test("a broken assumed rule fails the reference server, and is a difference on someone else's", async () => {
  const disablesByDefault = misreads({ is_enabled: false });
  target.apply('createMcpServer', disablesByDefault);
  expect(await outcome(assumedRule)).toEqual(['failed', 1]);
  target.applyAsStranger('createMcpServer', disablesByDefault);
  expect(await outcome(assumedRule)).toEqual(['differs', 0]);
  expect(await outcome(assumedRule, { strict: true })).toEqual(['failed', 1]);
  expect(await outcome(assumedRule, { require: [assumedRule] })).toEqual(['failed', 1]);
});

test("a broken documented rule fails someone else's server, unless the config accepts it", async () => {
  const knownFailures = [{ rule: documentedRule, reason: 'Fixed next week' }];
  target.applyAsStranger('updateMcpServer', keepsArgs);
  expect(await outcome(documentedRule)).toEqual(['failed', 1]);
  const accepted = await target.run({ only: [documentedRule], knownFailures });
  expect(accepted).toMatchObject({
    exitCode: 0,
    staleKnownFailures: [],
    rules: [{ verdict: 'accepted', reasons: ['Fixed next week'] }],
  });

  target.applyAsStranger('', passOn);
  const fixed = await target.run({ only: [documentedRule], knownFailures });
  expect(terminalReport(fixed, '')).toContain(`no longer fail; remove them from the config\n  ${documentedRule}`);
});

test('an unknown field is a note, unless it leaks a write-only value', async () => {
  const options = { only: ['orchestration.responses.shape'], write: false };
  target.applyAsStranger('listMcpServers', misstates('servers', { region: 'eu' }));
  const noted = await target.run(options);
  expect(noted.exitCode).toBe(0);
  expect(terminalReport(noted, '')).toContain(
    'Notes: fields that the spec does not know (1)\n  listMcpServers 200: field servers[].region',
  );

  target.applyAsStranger('listMcpServers', misstates('servers', { env: { KEY: 'a-stored-value' } }));
  const leaking = await target.run(options);
  expect([leaking.exitCode, ruleIn(leaking, 'orchestration.values.write-only').verdict]).toEqual([1, 'failed']);
  expect(JSON.stringify(leaking)).not.toContain('a-stored-value');
});

test('a failure does not repeat the values that a leaking server stores', async () => {
  target.applyAsStranger('listInheritedMcpServers', misstates('', { servers: [{ env: { KEY: 'a-stored-value' } }] }));
  const report = await target.run({ only: ['orchestration.inherited.ambiguous'], write: false });
  expect(ruleIn(report, 'orchestration.inherited.ambiguous').verdict).toBe('failed');
  expect(JSON.stringify(report)).not.toContain('a-stored-value');
});

test("the kit's own operations are tested on someone else's server only on request", async () => {
  target.applyAsStranger('', passOn);
  expect(await outcome('brainfish.kit.reject')).toEqual(['not tested', 2]);
  expect(await outcome('brainfish.kit.reject', { kit: true })).toEqual(['passed', 0]);
});

test('a missing input is not tested, says what to provide, and fails only a run that requires it', async () => {
  const inputs = { ...suite.demoInputs, ids: {} };
  const only = ['orchestration.envelope.plain', 'orchestration.inherited.ambiguous'];
  const report = await target.run({ only, inputs });
  expect(ruleIn(report, only[1]).reasons).toEqual([expect.stringContaining('needs ids.ambiguousAgent')]);
  expect(lastLine(report)).toBe('The contract holds: 1 passed, 0 failed. 1 of 2 rules not tested.');
  for (const [required, exitCode] of [
    [only[0], 0],
    [only[1], 1],
    ['orchestration.inherited', 1],
    ['documented', 1],
  ] as const) {
    expect((await target.run({ only, inputs, require: [required] })).exitCode).toBe(exitCode);
  }
});

test('a rule with a case that could not run is not passed', async () => {
  const rule = 'orchestration.not-found.out-of-reach';
  expect(await outcome(rule, { write: false })).toEqual(['partly tested', 0]);
  expect(await outcome(rule, { write: false, require: [rule] })).toEqual(['partly tested', 1]);
});

test('a failed set-up is not blamed on the rule', async () => {
  target.apply(
    'createOrchestration',
    reshapes(201, () => [500, { detail: 'No more orchestrations' }]),
  );
  const { verdict, reasons } = ruleIn(await target.run({ only: [documentedRule] }), documentedRule);
  expect([verdict, ...reasons]).toEqual(['not tested', expect.stringContaining('createOrchestration answered 500')]);
});

test.each([
  ['nested in an unknown field', 200, { config: { env: { K: 'sk_live_1' } } }],
  ['in a body of the wrong shape', 200, { servers: { crm: { env: { K: 'sk_live_1' } } } }],
  ['under an undeclared status', 203, { headers: { K: 'sk_live_1' } }],
])('a write-only value %s fails the run, and reaches no report', async (_, status, fields) => {
  target.applyAsStranger(
    'listMcpServers',
    reshapes(200, (body) => [status, { ...body, ...fields }]),
  );
  const report = await target.run({ only: ['orchestration.responses.shape'], write: false });
  expect([ruleIn(report, 'orchestration.values.write-only').verdict, report.exitCode]).toEqual(['failed', 1]);
  expect(JSON.stringify(report)).not.toContain('sk_live_1');
});

test('an undeclared 2xx is still held to the shape of the success', async () => {
  target.applyAsStranger('listMcpServers', answers(203, { enabled: 'yes', servers: [] }));
  expect(await outcome('orchestration.responses.shape', { write: false })).toEqual(['failed', 1]);
});

test('a 500 in a set-up fails the run', async () => {
  target.applyAsStranger('createMcpServer', answers(500, { detail: 'Oops' }));
  const report = await target.run({ only: [documentedRule, 'orchestration.responses.shape'] });
  expect([ruleIn(report, 'orchestration.fuzz.not_a_server_error').verdict, report.exitCode]).toEqual(['failed', 1]);
});

test('a clean-up that cannot be confirmed is listed', async () => {
  target.applyAsStranger('deleteOrchestration|listOrchestrations', answers(404, { detail: 'Gone' }));
  const { leftovers } = await target.run({ only: [documentedRule] });
  expect(leftovers).toEqual([expect.stringMatching(/^possibly orchestrations named brainkit-verify-/)]);
});

test('a config whose entries are all commented out is fine', () => {
  for (const config of [null, { knownFailures: null }]) {
    expect(optionsFrom(suite, config, true, {}, () => new Error())).toEqual(
      optionsFrom(suite, {}, true, {}, () => new Error()),
    );
  }
});
