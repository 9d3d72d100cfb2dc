import { rules } from '../rules/index.ts';
import { demoInputs, type IdName, type Inputs, idNames, type Secret, type TokenName, tokenNames } from './inputs.ts';
import type { VerifyOptions } from './options.ts';

/** The file of `brainkit verify --config`. It names environment variables, and holds no secret itself. */
export interface Config extends Pick<VerifyOptions, 'kit' | 'strict' | 'mcpPath' | 'timeoutSeconds'> {
  tokens?: Partial<Record<TokenName, string>> | null;
  ids?: Partial<Record<IdName, string>> | null;
  headers?: Record<string, string> | null;
  knownFailures?: VerifyOptions['knownFailures'] | null;
}

export type Complain = (place: (string | number)[], problem: string) => Error;

const text = { type: 'string', minLength: 1 };
const credentialHeaders = /^(authorization|x-api-key|x-brainfish-api-key|agent-key)$/i;
const ownHeaders =
  /^(host|accept|content-type|content-length|connection|transfer-encoding|keep-alive|upgrade|expect)$/i;

// A section whose entries are all commented out reads as null.
function section(names: string[], entry: object): object {
  return {
    type: ['object', 'null'],
    additionalProperties: false,
    properties: Object.fromEntries(names.map((name) => [name, entry])),
  };
}

export const configSchema = {
  type: ['object', 'null'],
  additionalProperties: false,
  properties: {
    tokens: section(tokenNames, text),
    ids: section(idNames, text),
    headers: { type: ['object', 'null'], additionalProperties: text },
    knownFailures: {
      type: ['array', 'null'],
      items: {
        type: 'object',
        additionalProperties: false,
        required: ['rule', 'reason'],
        properties: { rule: text, reason: text },
      },
    },
    kit: { type: 'boolean' },
    strict: { type: 'boolean' },
    mcpPath: { type: 'string', pattern: '^/[^?#]*$' },
    timeoutSeconds: { type: 'integer', minimum: 1, maximum: 600 },
  },
};

function secretsOf(
  config: Config,
  key: 'tokens' | 'headers',
  env: NodeJS.ProcessEnv,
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

function checkEntries({ headers, ids, knownFailures }: Config, complain: Complain): void {
  for (const name of Object.keys(headers ?? {})) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) throw complain(['headers', name], 'is not a header name');
    if (credentialHeaders.test(name)) throw complain(['headers', name], 'is a credential, which belongs under tokens');
    if (ownHeaders.test(name)) throw complain(['headers', name], 'is a header that the suite sets itself');
  }
  for (const [name, id] of Object.entries(ids ?? {})) {
    if (!/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id)) throw complain(['ids', name], 'must be a UUID');
  }
  for (const [index, { rule }] of (knownFailures ?? []).entries()) {
    if (!rules.some(({ id }) => id === rule))
      throw complain(['knownFailures', index, 'rule'], 'is not the id of a rule. See --list');
  }
}

/** The options that a config gives. With `onDemo`, its entries go on top of the demo's. */
export function optionsFrom(
  given: Config | null,
  onDemo: boolean,
  env: NodeJS.ProcessEnv,
  complain: Complain,
): Omit<VerifyOptions, 'url'> {
  const config = given ?? {};
  checkEntries(config, complain);
  const { tokens: _tokens, headers: _headers, ids, knownFailures, ...settings } = config;
  const base: Partial<Inputs> = onDemo ? demoInputs : {};
  const inputs = {
    tokens: { ...base.tokens, ...secretsOf(config, 'tokens', env, complain) },
    ids: { ...base.ids, ...ids },
    headers: secretsOf(config, 'headers', env, complain),
  };
  return { ...settings, ...(knownFailures && { knownFailures }), inputs };
}
