import type { Command } from 'commander';
import { suite } from '../../contract-tests/index.ts';
import type { VerifyOptions } from '../../contract-tests/library/options.ts';
import { integerBetween, repeatable } from './support/options.ts';
import { endWithVerdict } from './support/verdict.ts';
import { listRules, runVerify, writeConfig } from './verify/run.ts';

interface Flags extends VerifyOptions {
  config?: string;
  init?: boolean;
  list?: boolean;
}

const defaultConfigPath = 'brainkit.verify.yaml';

async function act({ list, init, ...flags }: Flags): Promise<number> {
  if (list) listRules(flags);
  else if (init) writeConfig(flags.config ?? defaultConfigPath);
  else return runVerify(flags);
  return 0;
}

export function configure(command: Command): void {
  command
    .option('--url <url>', 'the target, which may have a path prefix')
    .option('--demo', 'use the demo ids and credentials, except where --config gives others')
    .option('--config <file>', 'a YAML or JSON file with the ids, and the names of the variables that hold the tokens')
    .option('--init', `write such a file, to --config or ${defaultConfigPath}, and exit`)
    .option('--list', 'list the rules, and exit')
    .option('--api <api>', `test only ${suite.apiNames.join(', ')} (repeatable)`, repeatable(String))
    .option('--wait <seconds>', 'wait this long for a target that is starting', integerBetween(0, 3600))
    .option('--write', 'also test writes, on things that the run makes and then removes')
    .option('--kit', "also test brainkit's own operations, marked x-origin: kit")
    .option(
      '--only <rule>',
      'test only this rule or prefix, or the "documented" or "essential" rules (repeatable)',
      repeatable(String),
    )
    .option('--exclude <name>', 'leave out this rule, prefix or operationId (repeatable)', repeatable(String))
    .option(
      '--require <rule>',
      'fail if this rule, prefix, "documented" or "essential" is not fully tested, or this operationId not served (repeatable)',
      repeatable(String),
    )
    .option('--state <state>', `the target is in this state: ${Object.keys(suite.contract.states).join(', ')}`)
    .option('--accept', "write this run's failures and differences into the config's knownFailures")
    .option('--fuzz <count>', 'also send this many generated requests', integerBetween(1, 10_000_000))
    .option('--seed <number>', 'repeat a fuzzed run', integerBetween(0, 2 ** 31 - 1));
  endWithVerdict(command, 'the suite could not run', act);
}
