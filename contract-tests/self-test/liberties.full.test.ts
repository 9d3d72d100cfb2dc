import { expect, test } from 'vitest';
import { terminalReport } from '../engine/reports/terminal.ts';
import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { startSandbox } from '../targets/reference.ts';
import { control, rulesThatAre } from '../test/support.ts';
import { liberties } from './liberties/index.ts';
import { hiddenIdentity } from './proxy/hidden-identity.ts';
import { startProxy } from './proxy/proxy.ts';

const all = Object.entries(liberties).flatMap(([api, ofApi]) => ofApi.map((liberty) => ({ api, ...liberty })));

/** The demo's inputs and a scratch orchestration, so that a server with only five endpoints is written to as well. */
async function inputsWithScratch(url: string) {
  const { demoInputs } = suite;
  const call = (method: string, path: string, body: object) =>
    control(url, method, `/v2/${path}`, body, 'session_demo');
  const agent = await call('POST', 'agents', { title: 'Scratch' });
  const scratch = await call('POST', 'orchestrations', {
    group_id: demoInputs.ids.group,
    name: 'Scratch',
    members: [agent.id],
  });
  await call('PATCH', `orchestrations/${scratch.id}/secrets`, { set: { ONE: 'one', TWO: 'two' } });
  const escalations = '00000000-0000-4000-8000-000000000202';
  return {
    ...suite.demoInputs,
    ids: { ...suite.demoInputs.ids, scratchOrchestration: scratch.id, scratchAgent: agent.id },
    given: {
      secrets: ['ONE', 'TWO'],
      foreignSecret: 'TICKETS_TOKEN',
      overridden: { agent: escalations, server: 'tickets' },
      suppressed: { agent: escalations, server: 'crm' },
    },
  };
}

/** No run here has a sandbox, and none can test what is not served. */
const isWithinReach = ({ verdict, reasons }) =>
  verdict !== 'not served' && !(verdict === 'not tested' && reasons.some((text) => text.includes('needs a sandbox')));

test('there are at least 40', () => {
  expect(all.length).toBeGreaterThanOrEqual(40);
});

test.concurrent.for(all)('$api may differ so: $what', { timeout: 300_000 }, async (liberty, { expect }) => {
  await using sandbox = await startSandbox();
  await using proxy = await startProxy(sandbox.options.url, suite.contract);
  const inputs = await inputsWithScratch(sandbox.options.url);
  proxy.apply(hiddenIdentity, liberty);
  const { api, state } = liberty;
  // The slowest liberty shows a write after a second and a half.
  const report = await runSuite(suite, { url: proxy.url, inputs, write: true, apis: [api], state, settleSeconds: 2 });
  expect(report.exitCode, `${report.stopped ?? ''}\n${terminalReport(report, '')}`).toBe(0);
  expect(report.target).toBe('other');
  // A run that tested next to nothing would pass too.
  const decisive = report.rules.filter((rule) => rule.basis !== 'assumed' && isWithinReach(rule));
  const passed = rulesThatAre({ ...report, rules: decisive }, 'passed', 'partly tested');
  expect(passed.length).toBeGreaterThan(state ? 10 : Math.max(10, decisive.length * 0.75));
});
