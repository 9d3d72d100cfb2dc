// How many of the seeded faults each tool catches. docs/contract-suite.md gives the method and the result.
import { isDeepStrictEqual } from 'node:util';
import { runDredd } from '../../contract-tests/dredd/run.ts';
import { aimedAt, faults } from '../../contract-tests/faults/index.ts';
import { type Fault, startFaultProxy } from '../../contract-tests/faults/proxy.ts';
import { apiOf } from '../../contract-tests/rules/index.ts';
import { type SuiteApi, suiteApis } from '../../contract-tests/rules/rule.ts';
import { mainToken, tokenEntries } from '../../contract-tests/runner/inputs.ts';
import type { VerifyOptions } from '../../contract-tests/runner/options.ts';
import { verify } from '../../contract-tests/runner/verify.ts';
import { startPrismProxy, startSandbox } from '../../contract-tests/targets/servers.ts';
import { specPath } from '../../openapi/specs.ts';
import { formatTable } from '../cli/support/table.ts';

/** Says whether the tool raises an alarm on the server as it is now. */
type Tool = (api: SuiteApi, aim: Partial<VerifyOptions>) => Promise<boolean>;

const sandbox = await startSandbox();
const faulty = await startFaultProxy(sandbox.options.url);
const prism = await startPrismProxy(faulty.url);
const prismWatcher = await startFaultProxy(prism.options.url);
const dreddBaselines = new Map<SuiteApi, string[]>();

const brainkit: Tool = async (_api, aim) =>
  (await verify({ ...sandbox.options, url: faulty.url, ...aim })).exitCode === 1;

// With no hooks, most of Dredd's transactions fail on a correct server, so any change in its failures is an alarm.
const dredd: Tool = async (api) => {
  if (api === 'mcp') return false;
  const header = [
    `Authorization: Bearer ${tokenEntries[mainToken[api]].demo}`,
    `agent-key: ${tokenEntries.brainfishAgentKey.demo}`,
  ];
  const { failed } = await runDredd(faulty.url, { header, path: specPath(api) });
  if (!dreddBaselines.has(api)) dreddBaselines.set(api, failed);
  return !isDeepStrictEqual(failed, dreddBaselines.get(api));
};

// Prism's proxy sends nothing by itself, so it is given the very requests that expose the fault. A warning counts.
const prismProxy: Tool = async (api, aim) => {
  if (api === 'mcp') return false;
  let hasObjected = false;
  prismWatcher.apply({
    on: '.*',
    async behaviour(_request, forward) {
      const response = await forward();
      const isOwnError = response.status >= 500 && response.headers['content-type'] === 'application/problem+json';
      hasObjected ||= isOwnError || String(response.headers['sl-violations']).includes('"response"');
      return response;
    },
  });
  await verify({ ...sandbox.options, url: prismWatcher.url, prism: { upstream: sandbox.options.url }, ...aim });
  return hasObjected;
};

async function alarms(tool: Tool, api: SuiteApi, fault?: Fault): Promise<boolean> {
  await fetch(`${sandbox.options.url}/sandbox/reset`, { method: 'POST' });
  faulty.apply(fault);
  return tool(api, fault ? aimedAt(fault) : { apis: [api] });
}

async function catchRates(name: string, tool: Tool): Promise<string[]> {
  // Twice, so that a tool which learns from its first run is also shown to be steady.
  for (const api of [...suiteApis, ...suiteApis]) {
    if (await alarms(tool, api)) throw new Error(`${name} raises an alarm on the ${api} API with no fault`);
  }
  const caught: Fault[] = [];
  for (const fault of faults) {
    const isCaught = await alarms(tool, apiOf(fault.rule), fault);
    console.error(`${name}: ${isCaught ? 'caught' : 'missed'} ${fault.rule} (${fault.what})`);
    if (isCaught) caught.push(fault);
  }
  const within = (group: Fault[], api: SuiteApi): number => group.filter(({ rule }) => apiOf(rule) === api).length;
  const byApi = suiteApis.map((api) => `${within(caught, api)} of ${within(faults, api)}`);
  return [
    name,
    ...byApi,
    `${caught.length} of ${faults.length} (${Math.round((100 * caught.length) / faults.length)}%)`,
  ];
}

try {
  const rows = [['tool', ...suiteApis, 'all']];
  for (const [name, tool] of Object.entries({ 'brainkit verify': brainkit, 'prism proxy': prismProxy, dredd })) {
    rows.push(await catchRates(name, tool));
  }
  console.log(formatTable(rows));
} finally {
  await Promise.all([prismWatcher, prism, faulty, sandbox].map((server) => server.close()));
}
