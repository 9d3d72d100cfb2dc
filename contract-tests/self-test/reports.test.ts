import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Redactor } from '../engine/http/redactor.ts';
import { htmlReport } from '../engine/reports/html.ts';
import { jobSummary } from '../engine/reports/job-summary.ts';
import { junitReport } from '../engine/reports/junit.ts';
import { terminalReport } from '../engine/reports/terminal.ts';
import { ruleIn, serve, useProxiedSandbox } from '../test/support.ts';
import { answers, misreads, misstates, reshapes } from './proxy/behaviours.ts';

const target = useProxiedSandbox();
const command = 'brainkit verify --url URL --demo';
const renderers = { terminalReport, junitReport, htmlReport, jobSummary, json: (report) => JSON.stringify(report) };

test('a failure shows the rule, expected beside actual, a curl line and the way to repeat it', async () => {
  const rule = 'orchestration.update.null-args-clears';
  target.apply('updateMcpServer', misreads({ args: undefined }));
  const lines = terminalReport(await target.run({ only: [rule] }), command)
    .split('\n')
    .map((line) => line.trim());
  expect(lines).toEqual(
    expect.arrayContaining([
      `${rule} (documented)`,
      '`args: null` clears the arguments to `[]`.',
      `Source: Brainbase's Orchestration Tools guide, "API"`,
      expect.stringMatching(/^response +200 \{"id":.*"files-mcp"/),
      expect.stringMatching(/^note +This will not work as it stands: it relies on a set-up that has been undone/),
      'expected  {"args":[]}',
      'actual    {"args":["-y","files-mcp"]}',
      expect.stringMatching(/^request +curl -i -X PUT .*Bearer '"\$BRAINBASE_TOKEN".*--data-raw '\{"args":null\}'$/),
      `repeat    ${command} --only ${rule}`,
    ]),
  );
  expect(lines.at(-1)).toBe('The contract is broken: 0 passed, 1 failed. 0 of 1 rule not tested.');
});

test('a curl line sends the same request, with the token from its variable', async () => {
  const { url } = await serve(async (request, response) =>
    response.end(`${request.url} ${request.headers.authorization} ${await request.toArray()}`),
  );
  const body = JSON.stringify({ text: 'it\'s $HOME `id` \\ "x" é' });
  const redactor = new Redactor([{ value: 'the-token', variable: 'TOKEN' }]);
  const line = redactor.curl({
    method: 'PUT',
    url: `${url}/a?b[]=1&c=2`,
    headers: { authorization: 'Bearer the-token' },
    body,
  });
  expect(line).not.toContain('the-token');
  const { stdout } = await promisify(execFile)('sh', ['-c', line], {
    env: { PATH: process.env.PATH, TOKEN: 'the-token' },
  });
  expect(stdout).toContain(`/a?b[]=1&c=2 Bearer the-token ${body}`);
});

test.for(Object.keys(renderers))("%s keeps the target's text as text, and holds no secret", async (name) => {
  const markup = '</dd></failure><script>alert(1)</script>]]>\x1b[2J\u202e\n::error::x\n# Heading';
  target.apply('updateMcpServer', async ({ headers, text }) => ({
    status: 418,
    headers: {},
    text: `${markup} ${headers.authorization} ${text}`,
  }));
  const output = renderers[name](await target.run({ only: ['orchestration.update.env-replaces'] }), command);
  expect(output).toContain('Bearer $BRAINBASE_TOKEN');
  expect(output).toContain('[write-only]');
  expect(output).not.toMatch(/bbpat_demo|canary[0-9a-f]/);
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(output).not.toMatch(/^\s*(::error|# Heading)/m);
  if (name === 'junitReport' || name === 'htmlReport') expect(output).not.toMatch(/<script|\]\]>/);
  if (name === 'jobSummary') expect(output).not.toMatch(/^(?! {4}).*<script/m);
});

test('a token is hidden however it is spelt, and before the text is cut short', () => {
  const token = 'se/cret+"token"';
  const redactor = new Redactor([{ value: token, variable: 'T' }]);
  expect(redactor.line([token, encodeURIComponent(token), btoa(token)])).toBe('["$T","$T","$T"]');
  expect(redactor.line(`${'x'.repeat(595)}${token}`)).not.toContain('se/');
});

test('no code or token of an OAuth flow is in a report', async () => {
  const issued: string[] = [];
  target.apply(
    '/token',
    reshapes(200, (tokens) => [issued.push(String(tokens.access_token), String(tokens.refresh_token)) && 400, tokens]),
  );
  const report = await target.run({ only: ['mcp.oauth.refresh'] });
  expect(ruleIn(report, 'mcp.oauth.refresh').failures[0].curl).toContain('"$OAUTH_CODE"');
  expect(issued).not.toEqual([]);
  for (const token of issued) expect(JSON.stringify(report)).not.toContain(token.slice(-40));
});

test('JUnit counts an untested rule as skipped, and a run with no verdict as an error', async () => {
  const only = ['orchestration.envelope'];
  const xml = junitReport(await target.run({ only, write: false }), command);
  expect(xml).toContain('<testsuites name="brainkit verify" tests="2" failures="0" errors="0" skipped="1"');
  expect(xml).toContain('<skipped message="not tested: needs --write">');
  expect(junitReport(await target.run({ only, write: false, require: only }), command)).toContain(
    'failures="1" errors="0" skipped="0"',
  );
  expect(junitReport(await target.run({ only: ['orchestration.update'], write: false }), command)).toContain(
    '<error message="Nothing was tested."/>',
  );
});

test('a curl line that needs no set-up has no note, once its variable is set', async () => {
  const rule = 'brainfish.auth.validate';
  target.apply('validateToken', misstates('', { valid: false }));
  const failure = async () => ruleIn(await target.run({ only: [rule] }), rule).failures[0];
  vi.stubEnv('BRAINFISH_TOKEN', undefined);
  expect((await failure()).curlNote).toBe('This will not work as it stands: $BRAINFISH_TOKEN must be set first.');
  vi.stubEnv('BRAINFISH_TOKEN', 'bf_api_demo');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { curl, curlNote } = await failure();
  expect(curlNote).toBeUndefined();
  const env = { PATH: process.env.PATH, BRAINFISH_TOKEN: 'bf_api_demo' };
  expect((await promisify(execFile)('sh', ['-c', curl], { env })).stdout).toContain('"valid":false');
});

test('failures come first, a gap is one line a cause, and every report has the date and the version', async () => {
  target.apply('validateToken', misstates('', { valid: false }));
  const report = await target.run({ only: ['brainfish.auth.validate', 'brainfish.documents'], write: false });
  const lines = terminalReport(report, command).split('\n');
  expect(lines[0]).toBe('Failed (1)');
  expect(lines.filter((line) => line.includes('needs --write'))).toEqual([
    `  needs --write: ${report.rules.length - 1} rules`,
  ]);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const render of Object.values(renderers)) {
    for (const part of [version, report.date.slice(0, 19), 'brainfish_validate_token'])
      expect(render(report, command)).toContain(part);
  }
  expect(junitReport(report, command)).toMatch(/name="brainfish.auth.validate" time="\d+(\.\d+)?"/);
});

test("an agent's own secrets reach no report", async () => {
  target.applyAsStranger('getAgent', answers(200, { secrets: { KEY: 'plain-text-secret' }, title: 7 }));
  const report = await target.run({ only: ['orchestration.responses.declared'], write: false });
  expect(ruleIn(report, 'orchestration.responses.declared').failures[0].response).toContain('"secrets"');
  expect(JSON.stringify(report)).not.toContain('plain-text-secret');
});
