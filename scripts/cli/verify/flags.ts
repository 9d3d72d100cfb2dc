import type { SuiteApi } from '../../../contract-tests/rules/rule.ts';
import { type Config, configSchema, optionsFrom } from '../../../contract-tests/runner/config.ts';
import { demoInputs } from '../../../contract-tests/runner/inputs.ts';
import { CannotRun, messageOf } from '../../../contract-tests/runner/interruptions.ts';
import type { VerifyOptions } from '../../../contract-tests/runner/options.ts';
import { compileSchema, DataFile } from '../../../server/files/data-file.ts';
import { baseUrl } from '../support/options.ts';

export const defaultConfigPath = 'brainkit.verify.yaml';

export interface Flags {
  url?: string;
  demo?: boolean;
  config?: string;
  init?: boolean;
  list?: boolean;
  api?: SuiteApi[];
  wait?: number;
  write?: boolean;
  kit?: boolean;
  only?: string[];
  require?: string[];
  fuzz?: number;
  seed?: number;
  junit?: string;
  json?: string;
  html?: string;
}

// Not left to commander, which would echo a URL that has a password in it.
function targetUrl(text: string | undefined): string {
  if (text === undefined) throw new CannotRun('Give the target with --url.');
  try {
    return baseUrl(text);
  } catch (error) {
    throw new CannotRun(`--url is not valid. ${messageOf(error)}`);
  }
}

function fromConfig({ config, demo = false }: Flags): Omit<VerifyOptions, 'url'> {
  if (config === undefined && demo) return { inputs: demoInputs };
  if (config === undefined)
    throw new CannotRun('Give credentials with --demo or --config. --init writes a config to fill in.');
  const file = new DataFile(config, compileSchema<Config>(configSchema));
  return optionsFrom(file.data, demo, process.env, (place, problem) => file.errorAt(place, problem));
}

export function verifyOptions(flags: Flags): VerifyOptions {
  const { api: apis, wait: waitSeconds, write, only, require, fuzz, seed, kit } = flags;
  if (seed !== undefined && fuzz === undefined) throw new CannotRun('--seed repeats a fuzzed run, so it needs --fuzz.');
  const url = targetUrl(flags.url);
  return { ...fromConfig(flags), url, apis, waitSeconds, write, only, require, fuzz, seed, ...(kit && { kit }) };
}

function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that was run, less the flags that select rules or write reports. */
export function baseCommand({ config, demo, write, kit, api = [] }: Flags, url: string): string {
  const switches = Object.entries({ demo, write, kit }).flatMap(([name, isOn]) => (isOn ? [`--${name}`] : []));
  const words = [
    '--url',
    url,
    ...(config ? ['--config', config] : []),
    ...switches,
    ...api.flatMap((name) => ['--api', name]),
  ];
  return `brainkit verify ${words.map(shellWord).join(' ')}`;
}
