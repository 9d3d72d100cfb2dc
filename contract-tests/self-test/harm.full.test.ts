import { expect, test } from 'vitest';
import { optionsFrom } from '../engine/config/config.ts';
import { terminalReport } from '../engine/reports/terminal.ts';
import { suite } from '../index.ts';
import { passOn, ruleIn, rulesThatAre, useProxiedSandbox } from '../test/support.ts';
import { brainfishError, trustsTeam } from './mutations/brainfish/behaviours.ts';
import { answers, bearing, insteadOf, misreads, reshapes, when } from './proxy/behaviours.ts';
import { rewritesResponse, together } from './proxy/rewrites.ts';

const target = useProxiedSandbox();
const [reads, writes] = ['brainfish.auth.teams.reads', 'brainfish.auth.teams.writes'];
const leaks = when(bearing('outsider'), trustsTeam);
const run = (options) => target.run({ apis: ['brainfish'], settleSeconds: 0, ...options });
const casesOf = (report, rule) => ruleIn(report, rule).failures.map((failure) => failure.case);

test("a leak fails someone else's server by default, even in a read-only run", async () => {
  target.applyAsStranger('getDocument', leaks);
  const report = await run({ write: false });
  expect([report.exitCode, rulesThatAre(report, 'failed')]).toEqual([1, [reads]]);
  expect(casesOf(report, reads)).toContain('getDocument by another team, with a foreign urlId as id');
});

test('--only and --require take essential', { timeout: 180_000 }, async () => {
  target.applyAsStranger('', passOn);
  const report = await target.run({ only: ['essential'], require: ['essential'] });
  expect(report.exitCode).toBe(0);
  expect(rulesThatAre(report, 'passed')).toEqual(
    suite.rules.filter(({ basis }) => basis === 'essential').map(({ id }) => id),
  );
  expect((await run({ only: ['essential'], require: ['essential'], write: false })).exitCode).toBe(1);
});

test.for([[['brainfish.auth.teams']], [[reads]], [['essential']]])(
  'accepting a 403 and one leak hides no other, with --only %s',
  async ([only]) => {
    const forbids = when(
      bearing('outsider'),
      reshapes(404, () => [403, brainfishError('forbidden')]),
    );
    target.applyAsStranger('getCollection', leaks, { on: 'getDocument', behaviour: forbids });
    const { newKnownFailures } = await run({ only, accept: true });
    const knownFailures = [...newKnownFailures, { rule: 'brainfish.auth.teams', reason: 'We answer 403' }];
    expect((await run({ only, knownFailures })).exitCode).toBe(0);

    target.applyAsStranger('getCollection|getCatalog', leaks, { on: 'getDocument', behaviour: forbids });
    const report = await run({ only, knownFailures });
    const fresh = ruleIn(report, reads).failures.filter(({ acceptedBecause }) => !acceptedBecause);
    expect([report.exitCode, ...fresh.map((failure) => failure.case)]).toEqual([
      1,
      'getCatalog by another team, with a foreign id as id',
    ]);
  },
);

test('an accepted check that holds again is reported as stale', async () => {
  const entry = { rule: reads, case: 'getCatalog by another team, with a foreign id as id', reason: 'Soon' };
  expect((await run({ only: [reads], knownFailures: [entry] })).staleKnownFailures).toEqual([entry]);
});

test('a whole essential rule cannot be accepted', () => {
  const config = { knownFailures: [{ rule: reads, reason: 'Later' }] };
  expect(() => optionsFrom(suite, config, true, {}, (_place, problem) => new Error(problem))).toThrow('needs a case');
});

test('harm is reported although --only left its rule out, and other faults are not', async () => {
  target.applyAsStranger(
    'updateDocument',
    misreads((sent) => ({ siteEnabled: false, ...sent, fullWidth: undefined })),
  );
  const report = await run({ only: ['brainfish.documents.sort'] });
  expect(rulesThatAre(report, 'failed')).toEqual(['brainfish.data.kept']);
});

test('with no check between teams, the report opens with the harm and shows the cause once', async () => {
  target.applyAsStranger('(get|update|list|search)(Document|Collection)s?', leaks, {
    on: 'createCollection',
    behaviour: insteadOf(
      422,
      reshapes(422, (body) => [400, body]),
    ),
  });
  const report = await run({ only: ['brainfish.auth.teams', 'brainfish.errors.required'] });
  const lines = terminalReport(report, '').split('\n');
  expect(lines.slice(1, 4).map((line) => line.trim().split(':')[0])).toEqual([
    `${reads} (essential)`,
    `${writes} (essential)`,
    'brainfish.errors.required (documented)',
  ]);
  expect(ruleIn(report, reads).failures.length).toBeGreaterThan(15);
  expect(lines.filter((line) => line.includes("nothing of the owner's"))).toHaveLength(1);
  expect(lines.filter((line) => line.startsWith('  brainfish.auth.teams '))).toEqual([
    expect.stringContaining('expected 404 not_found, got 200'),
  ]);
});

test("a create that answers with someone else's document gets it neither written to nor deleted", async () => {
  const id = '00000000-0000-4000-8000-000000000601';
  const read = async () => (await target.control('GET', `/v1/documents/${id}`, undefined, 'bf_api_demo')).data;
  const before = await read();
  target.applyAsStranger('createDocument', answers(200, { data: { ...before, collectionId: undefined } }));
  for (const only of ['brainfish.documents.update', 'essential']) await run({ only: [only] });
  expect(await read()).toEqual(before);
});

const inPieces = rewritesResponse((response) => ({
  ...response,
  text: response.text
    .replace(/data: \{"type":"citations".*\n\n/g, '')
    .replace(/(?<="type":"content","content":")(\\.|[^"\\])*/g, (text) =>
      text.replace(/zq\w{4}/g, '$&"}\n\ndata: {"type":"content","content":"'),
    ),
}));

test.for([
  [
    'a create that answers 201 is accepted',
    'getDocument',
    leaks,
    [{ on: 'createCollection', behaviour: reshapes(200, (body) => [201, body]) }],
    {},
  ],
  ['the assumed rule of its prefix is excluded', 'getDocument', leaks, [], { exclude: ['brainfish.auth.teams'] }],
  [
    'it is streamed in pieces',
    'generateUserAnswer',
    when(({ text }) => !/conversationId|collectionIds/.test(text), together(inPieces, leaks)),
    [],
    {},
  ],
])('a leak is found although %s', async ([, on, behaviour, more, options]) => {
  target.applyAsStranger(on, behaviour, ...more);
  const knownFailures = [{ rule: 'brainfish.collections.create', reason: 'We answer 201' }];
  expect(ruleIn(await run({ only: ['brainfish.auth.teams'], knownFailures, ...options }), reads).verdict).toBe(
    'failed',
  );
});
