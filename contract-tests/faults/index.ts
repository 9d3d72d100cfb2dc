import { isFuzzRule } from '../rules/index.ts';
import type { VerifyOptions } from '../runner/options.ts';
import { brainfishAccessFaults } from './brainfish-access.ts';
import { brainfishDataFaults } from './brainfish-data.ts';
import { fuzzedFaults } from './fuzzed.ts';
import { mcpFaults } from './mcp.ts';
import { orchestrationAccessFaults } from './orchestration-access.ts';
import { orchestrationDataFaults } from './orchestration-data.ts';
import type { Fault } from './proxy.ts';

export const faults: Fault[] = [
  ...orchestrationAccessFaults,
  ...orchestrationDataFaults,
  ...brainfishAccessFaults,
  ...brainfishDataFaults,
  ...mcpFaults,
  ...fuzzedFaults,
];

/** The options that test only the rule which a fault breaks. */
export function aimedAt({ rule }: Fault): Partial<VerifyOptions> {
  if (!isFuzzRule(rule)) return { only: [rule] };
  return {
    only: [rule],
    apis: [rule.startsWith('brainfish') ? 'brainfish' : 'orchestration'],
    fuzz: 300,
    seed: 1,
  };
}
