import type { InputEntry, Inputs } from '../checks/inputs.ts';
import type { Secret } from '../http/redactor.ts';
import type { RunOptions } from '../run/options.ts';
import type { KnownFailure } from '../run/results.ts';
import { matches } from '../suite/rule.ts';
import type { Suite } from '../suite/suite.ts';

/** The file of `brainkit verify --config`. It names environment variables, and holds no secret itself. */
export interface Config {
  tokens?: Record<string, string> | null;
  ids?: Record<string, string> | null;
  given?: Record<string, unknown> | null;
  headers?: Record<string, string> | null;
  knownFailures?: KnownFailure[] | null;
  exclude?: string[] | null;
  kit?: boolean;
  strict?: boolean;
  timeoutSeconds?: number;
  settleSeconds?: number;
  [endpoint: `${string}Path`]: string;
}

export type Complain = (place: (string | number)[], problem: string) => Error;

const text = { type: 'string', minLength: 1 };
const credentialHeaders = /^(authorization|x-([\w-]+-)?api-key)$/i;
const ownHeaders =
  /^(host|accept|content-type|content-length|connection|transfer-encoding|keep-alive|upgrade|expect)$/i;

export function entriesOf({ contract }: Suite, section: InputEntry['section']): [string, InputEntry][] {
  return Object.entries(contract.inputs).filter(([, entry]) => entry.section === section);
}

/** The default of each `<api>Path` key. */
export function endpointPaths({ profiles }: Suite): [api: string, path: string][] {
  return profiles.flatMap(({ name, endpointPath }): [string, string][] => (endpointPath ? [[name, endpointPath]] : []));
}

export function configSchema(suite: Suite): object {
  // A section whose entries are all commented out reads as null.
  const section = (name: InputEntry['section']): object => ({
    type: ['object', 'null'],
    additionalProperties: false,
    properties: Object.fromEntries(
      entriesOf(suite, name).map(([key, entry]) => [key, entry.section === 'tokens' ? text : entry.schema]),
    ),
  });
  const paths = endpointPaths(suite).map(([api]) => [`${api}Path`, { type: 'string', pattern: '^/[^?#]*$' }]);
  return {
    type: ['object', 'null'],
    additionalProperties: false,
    properties: {
      tokens: section('tokens'),
      ids: section('ids'),
      given: section('given'),
      headers: { type: ['object', 'null'], additionalProperties: text },
      knownFailures: {
        type: ['array', 'null'],
        items: {
          type: 'object',
          additionalProperties: false,
          required: ['rule', 'reason'],
          properties: { rule: text, case: text, reason: text },
        },
      },
      exclude: { type: ['array', 'null'], items: text },
      kit: { type: 'boolean' },
      strict: { type: 'boolean' },
      timeoutSeconds: { type: 'integer', minimum: 1, maximum: 600 },
      settleSeconds: { type: 'number', minimum: 0, maximum: 600 },
      ...Object.fromEntries(paths),
    },
  };
}

function secretsOf(
  config: Config,
  key: 'tokens' | 'headers',
  env: Partial<Record<string, string>>,
  complain: Complain,
): Record<string, Secret> {
  const entries = Object.entries(config[key] ?? {}).map(([name, variable]): [string, Secret] => {
    // Checked before the name is shown anywhere, because it may be a pasted token.
    if (!/^[A-Z_][A-Z0-9_]*$/.test(variable))
      throw complain([key, name], 'must be the name of an environment variable, in capitals');
    const value = env[variable]?.trim();
    if (!value) throw complain([key, name], `the environment variable ${variable} is not set`);
    if (/[^ -~]/.test(value)) throw complain([key, name], `the value of ${variable} cannot be sent in a header`);
    return [name, { value, variable }];
  });
  return Object.fromEntries(entries);
}

function checkHeaders(suite: Suite, { headers }: Config, complain: Complain): void {
  const tokenHeaders = entriesOf(suite, 'tokens').map(([, entry]) => entry.section === 'tokens' && entry.header);
  for (const name of Object.keys(headers ?? {})) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) throw complain(['headers', name], 'is not a header name');
    if (credentialHeaders.test(name) || tokenHeaders.includes(name.toLowerCase()))
      throw complain(['headers', name], 'is a credential, which belongs under tokens');
    if (ownHeaders.test(name)) throw complain(['headers', name], 'is a header that the suite sets itself');
  }
}

function checkFacts({ contract }: Suite, { ids, given }: Config, inputs: Inputs, complain: Complain): void {
  for (const [name, value] of Object.entries({ ...ids, ...given })) {
    const entry = contract.inputs[name];
    if (!entry || entry.section === 'tokens') continue;
    const problem = entry.problemWith?.(value);
    if (problem) throw complain([entry.section, name], problem);
    if (entry.requires && !(entry.requires in { ...inputs.ids, ...inputs.given }))
      throw complain([entry.section, name], `needs ${contract.describeInput(entry.requires)}`);
  }
}

function checkRuleNames({ rules, contract }: Suite, { knownFailures, exclude }: Config, complain: Complain): void {
  for (const [index, entry] of (knownFailures ?? []).entries()) {
    const rule = rules.find(({ id }) => id === entry.rule);
    if (!rule) throw complain(['knownFailures', index, 'rule'], 'is not the id of a rule. See --list');
    if (rule.basis === 'essential' && entry.case === undefined)
      throw complain(['knownFailures', index], 'needs a case: accepting a whole essential rule would hide new harm');
  }
  for (const [index, name] of (exclude ?? []).entries()) {
    if (!contract.has(name) && !rules.some((rule) => matches(name, rule)))
      throw complain(['exclude', index], 'matches no rule and no operationId. See --list');
  }
}

/** The options that a config gives. With `onDemo`, its entries go on top of the demo's. */
export function optionsFrom(
  suite: Suite,
  given: Config | null,
  onDemo: boolean,
  env: Partial<Record<string, string>>,
  complain: Complain,
): Omit<RunOptions, 'url'> {
  const config = given ?? {};
  checkHeaders(suite, config, complain);
  checkRuleNames(suite, config, complain);
  const base: Partial<Inputs> = onDemo ? suite.demoInputs : {};
  const inputs = {
    tokens: { ...base.tokens, ...secretsOf(config, 'tokens', env, complain) },
    ids: { ...base.ids, ...config.ids },
    given: { ...base.given, ...config.given },
    headers: secretsOf(config, 'headers', env, complain),
  };
  checkFacts(suite, config, inputs, complain);
  const { kit, strict, timeoutSeconds, settleSeconds, knownFailures, exclude } = config;
  const paths = Object.fromEntries(endpointPaths(suite).map(([api, path]) => [api, config[`${api}Path`] ?? path]));
  return {
    inputs,
    paths,
    kit,
    strict,
    timeoutSeconds,
    settleSeconds,
    knownFailures: knownFailures ?? [],
    exclude: exclude ?? [],
  };
}
