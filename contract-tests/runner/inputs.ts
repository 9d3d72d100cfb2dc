import type { SuiteApi } from '../rules/rule.ts';

interface Entry {
  about: string;
  demo: string;
}

interface TokenEntry extends Entry {
  /** The environment variable that `--init` suggests, and that a `curl` line shows. */
  variable: string;
}

const demoId = (digits: string): string => `00000000-0000-4000-8000-000000000${digits}`;

export const tokenEntries = {
  brainbase: {
    about: 'a user PAT with the publish scope',
    variable: 'BRAINBASE_TOKEN',
    demo: 'bbpat_demo_publish',
  },
  brainbaseSession: { about: 'a session of the same user', variable: 'BRAINBASE_SESSION', demo: 'session_demo' },
  brainbaseReadOnly: {
    about: 'a PAT of the same user without the publish scope',
    variable: 'BRAINBASE_READ_TOKEN',
    demo: 'bbpat_demo_read',
  },
  brainbaseAgent: {
    about: 'a PAT scoped to the agent in ids.agent',
    variable: 'BRAINBASE_AGENT_TOKEN',
    demo: 'bbpat_demo_agent_201',
  },
  brainbaseOutsider: {
    about: 'a PAT of a user outside the group',
    variable: 'BRAINBASE_OUTSIDER_TOKEN',
    demo: 'bbpat_demo_outsider',
  },
  brainfish: { about: 'a Brainfish API token that can write', variable: 'BRAINFISH_TOKEN', demo: 'bf_api_demo' },
  brainfishAgentKey: { about: 'an agent key of the same team', variable: 'BRAINFISH_AGENT_KEY', demo: 'agent_demo' },
  brainfishReadOnly: {
    about: 'a read-only token of the same team',
    variable: 'BRAINFISH_READ_TOKEN',
    demo: 'bf_api_demo_readonly',
  },
  brainfishOutsider: {
    about: 'a token of another team, which has one collection',
    variable: 'BRAINFISH_OUTSIDER_TOKEN',
    demo: 'bf_api_demo_outsider',
  },
} satisfies Record<string, TokenEntry>;

export const idEntries = {
  group: { about: 'the group in which --write makes its orchestrations and agents', demo: demoId('001') },
  orchestration: { about: 'an orchestration of the user with at least one server; only read', demo: demoId('101') },
  agent: { about: 'a member of that orchestration and of no other; only read', demo: demoId('201') },
  ambiguousAgent: { about: 'an agent that is in two orchestrations; only read', demo: demoId('203') },
} satisfies Record<string, Entry>;

export type TokenName = keyof typeof tokenEntries;
export type IdName = keyof typeof idEntries;
export type InputName = TokenName | IdName;

export const tokenNames = Object.keys(tokenEntries) as TokenName[];
export const idNames = Object.keys(idEntries) as IdName[];

/** A secret, and the environment variable that stands for it in reports. */
export interface Secret {
  value: string;
  variable: string;
}

/** What the user knows about a target. */
export interface Inputs {
  tokens: Partial<Record<TokenName, Secret>>;
  ids: Partial<Record<IdName, string>>;
  /** Sent with every request. */
  headers: Record<string, Secret>;
}

export const demoInputs: Inputs = {
  tokens: Object.fromEntries(
    Object.entries(tokenEntries).map(([name, { demo, variable }]) => [name, { value: demo, variable }]),
  ),
  ids: Object.fromEntries(Object.entries(idEntries).map(([name, { demo }]) => [name, demo])),
  headers: {},
};

export const mainToken: Record<SuiteApi, TokenName> = {
  orchestration: 'brainbase',
  brainfish: 'brainfish',
  mcp: 'brainfish',
};

function isTokenName(name: InputName): name is TokenName {
  return name in tokenEntries;
}

export function inputValue({ tokens, ids }: Inputs, name: InputName): string | undefined {
  return isTokenName(name) ? tokens[name]?.value : ids[name];
}

/** The entry as a config file spells it, with its meaning. */
export function describeInput(name: InputName): string {
  return isTokenName(name) ? `tokens.${name} (${tokenEntries[name].about})` : `ids.${name} (${idEntries[name].about})`;
}
