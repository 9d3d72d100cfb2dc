import type { Brainfish } from '../apis/brainfish/builders.ts';
import type { Orchestration } from '../apis/orchestration/builders.ts';
import type { Config } from '../engine/config/config.ts';
import type { TestContext } from '../engine/context/test-context.ts';
import { shellQuoted } from '../engine/http/redactor.ts';
import type { CaseResult } from '../engine/run/results.ts';
import type { Need } from '../engine/suite/case.ts';
import type { Basis } from '../engine/suite/rule.ts';

interface BothApis {
  operations: Orchestration['operations'] & Brainfish['operations'];
  inputs: Orchestration['inputs'] & Brainfish['inputs'];
  refusal: Orchestration['refusal'] | Brainfish['refusal'];
}

/** What a case works with: typed calls, assertions, fresh names and the config's entries. */
export type Context = TestContext<BothApis>;

export interface OwnRule {
  /** Words and dots, such as `orchestration.acme.icons`. */
  id: string;
  statement: string;
  /** The API whose token and protocol its cases use. By default, the first part of the id. */
  api?: string;
  /** `documented` by default. Breaking it fails the run, unless it is `assumed`. */
  basis?: Basis;
  source?: string;
}

export interface OwnCase {
  /** One of your rules, or one of brainkit's. */
  rule: string;
  title: string;
  /** A `write` case runs only with `write`. A `read` case, the default, is stopped if it tries to write. */
  effect?: 'read' | 'write';
  /** The config entries that it uses, beside the API's main token. */
  needs?: Need<BothApis>[];
  run(t: Context): Promise<unknown>;
}

/** The flags of `brainkit verify`. One that can be repeated takes a list too. */
export interface VerifyOptions {
  url: string;
  demo?: boolean | undefined;
  /** The path of a config file, or what one would hold. */
  config?: string | Config | undefined;
  api?: string | string[] | undefined;
  wait?: number | undefined;
  write?: boolean | undefined;
  kit?: boolean | undefined;
  only?: string | string[] | undefined;
  exclude?: string | string[] | undefined;
  require?: string | string[] | undefined;
  state?: string | undefined;
  accept?: boolean | undefined;
  fuzz?: number | undefined;
  seed?: number | undefined;
  junit?: string | undefined;
  json?: string | undefined;
  html?: string | undefined;
  rules?: OwnRule[] | undefined;
  cases?: OwnCase[] | undefined;
  /** Stops the run after the request in flight, and then cleans up. */
  signal?: AbortSignal | undefined;
  /** Something that a person watching should know now, such as a wait. */
  onMessage?: ((message: string) => void) | undefined;
  onCase?: ((result: CaseResult, done: number, total: number) => void) | undefined;
}

export function listOf(value: string | string[] | undefined): string[] {
  return [value ?? []].flat();
}

function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : shellQuoted(text);
}

/** The command that repeats a run, less the flags that select rules or write reports. */
export function baseCommand({ config, demo, write, kit, state, api }: Omit<VerifyOptions, 'url'>, url: string): string {
  const switches = Object.entries({ demo, write, kit }).flatMap(([name, isOn]) => (isOn ? [`--${name}`] : []));
  const values = { url, config: typeof config === 'string' ? config : undefined };
  const words = [
    ...Object.entries(values).flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
    ...switches,
    ...(state ? ['--state', state] : []),
    ...listOf(api).flatMap((name) => ['--api', name]),
  ];
  return `brainkit verify ${words.map(shellWord).join(' ')}`;
}
