import { firstError } from '../../server/core/first-error.ts';
import { fieldName } from '../../server/core/schema-issues.ts';
import { baseUrl } from '../../server/node/basics/base-url.ts';
import { DataFile } from '../../server/node/files/data-file.ts';
import { profiles } from '../apis/index.ts';
import { type Config, configSchema, optionsFrom } from '../engine/config/config.ts';
import { CannotRun, messageOf } from '../engine/http/interruptions.ts';
import type { RunOptions } from '../engine/run/options.ts';
import { selectRules } from '../engine/run/selection.ts';
import { untyped } from '../engine/suite/case.ts';
import { apiOf, type Rule } from '../engine/suite/rule.ts';
import { Suite } from '../engine/suite/suite.ts';
import { listOf, type VerifyOptions } from './options.ts';

type Settings = Omit<VerifyOptions, 'url'>;

const knownOptions: Record<keyof VerifyOptions, true> = {
  url: true,
  demo: true,
  config: true,
  api: true,
  wait: true,
  write: true,
  kit: true,
  only: true,
  exclude: true,
  require: true,
  state: true,
  accept: true,
  fuzz: true,
  seed: true,
  junit: true,
  json: true,
  html: true,
  rules: true,
  cases: true,
  signal: true,
  onMessage: true,
  onCase: true,
};

// Not left to commander, which would echo a URL that has a password in it.
export function targetUrl(text: string | undefined): string {
  if (text === undefined) throw new CannotRun('Give the target with --url.');
  try {
    return baseUrl(text);
  } catch (error) {
    throw new CannotRun(`--url is not valid. ${messageOf(error)}`);
  }
}

function suiteFor({ rules = [], cases = [] }: Settings): Suite {
  return new Suite(profiles, {
    rules: rules.map(({ id, api = apiOf(id), basis = 'documented', source = 'Your own rules', statement }) => ({
      id,
      api,
      statement,
      basis,
      ...(basis === 'documented' && { source }),
    })),
    cases: cases.map(({ run, effect = 'read', needs = [], ...rest }) => ({
      ...rest,
      effect,
      needs,
      run: untyped(run),
    })),
  });
}

export function readConfigFile(suite: Suite, path: string): DataFile<Config | null> {
  return new DataFile(path, configSchema(suite));
}

function fromConfig(suite: Suite, { config, demo = false }: Settings): Omit<RunOptions, 'url'> {
  if (typeof config === 'string') {
    const file = readConfigFile(suite, config);
    return optionsFrom(suite, file.data, demo, process.env, (place, problem) => file.errorAt(place, problem));
  }
  if (config === undefined && !demo)
    throw new CannotRun('Give credentials with --demo or --config. --init writes a config to fill in.');
  const complain = (place: (string | number)[], problem: string): Error =>
    new CannotRun(`${fieldName(['config', ...place])}: ${problem}`);
  const error = firstError(configSchema(suite), config ?? null);
  if (error) throw complain(error.path, error.problem);
  return optionsFrom(suite, (config ?? null) as Config | null, demo, process.env, complain);
}

function checkFlags(settings: Settings): void {
  // A misspelt `write` or `exclude` would otherwise change the run unseen.
  const unknown = Object.keys(settings).find((name) => !(name in knownOptions));
  if (unknown) throw new CannotRun(`${unknown} is not an option of verify.`);
  const { seed, fuzz, accept, config } = settings;
  if (seed !== undefined && fuzz === undefined) throw new CannotRun('--seed repeats a fuzzed run, so it needs --fuzz.');
  if (accept && typeof config !== 'string')
    throw new CannotRun('--accept writes to a config file, so it needs --config.');
}

export interface Plan {
  suite: Suite;
  /** The rules that the run is about. */
  rules: Rule[];
  options: Omit<RunOptions, 'url'>;
}

/** All that can be worked out, and refused, before the target is contacted. */
export function planRun(settings: Settings): Plan {
  checkFlags(settings);
  const suite = suiteFor(settings);
  const configured = fromConfig(suite, settings);
  const { api, wait: waitSeconds, write, state, accept, fuzz, seed, signal, onMessage, onCase } = settings;
  const options = {
    ...configured,
    ...{ waitSeconds, write, state, accept, fuzz, seed, signal, onMessage, onCase },
    apis: api === undefined ? undefined : listOf(api),
    kit: settings.kit || configured.kit,
    only: listOf(settings.only),
    require: listOf(settings.require),
    exclude: [...new Set([...listOf(configured.exclude), ...listOf(settings.exclude)])],
  };
  return { suite, rules: selectRules(suite, options).rules, options };
}
