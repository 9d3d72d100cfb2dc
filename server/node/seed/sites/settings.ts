import { extname } from 'node:path';
import { Scalar, visit } from 'yaml';
import { isRecord } from '../../../../sdk/core/values.ts';
import { pastingProblem } from '../../files/pasted-text.ts';
import { readTextFile } from '../../files/text-file.ts';
import { YamlError, YamlText } from '../../files/yaml-text.ts';
import { CannotTell } from '../markdown/drafts.ts';
import { type Fields, splitFrontMatter, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { mayHide } from './site.ts';

/** Stands for a value that the tool works out as it runs, such as MkDocs' `!ENV`. */
const computed = '\0computed';

function parseYaml(text: string): unknown {
  const yaml = new YamlText(text, { schema: 'core', logLevel: 'error', uniqueKeys: false });
  visit(yaml.document, {
    Value(_, { tag, anchor }) {
      if (!tag || /^tag:yaml\.org,2002:\w+$/.test(tag)) return undefined;
      return Object.assign(new Scalar(computed), { anchor });
    },
  });
  return yaml.toData();
}

/** A site's config in YAML, TOML or JSON, with its top-level keys in lower case. */
export async function readSettings(file: string): Promise<Fields> {
  let text = '';
  try {
    text = readTextFile(file);
    const data = extname(file) === '.toml' ? (await import('smol-toml')).parse(text) : parseYaml(text);
    if (data !== null && !isRecord(data)) throw new Error('not a mapping');
    return withLowerCaseKeys(data);
  } catch (error) {
    // A parser's message may quote the file, which may hold a secret.
    const line = error instanceof YamlError ? error.position.line : Object(error).line;
    const cause = pastingProblem(text.split('\n')[line - 1] ?? '');
    throw new CannotTell(`${line ? `line ${line} of ` : ''}${file} cannot be read${cause ? ` (${cause})` : ''}`);
  }
}

/** The front matter of a page that decides on other pages. */
export async function readFields(file: string): Promise<Fields> {
  try {
    return (await splitFrontMatter(readTextFile(file))).fields;
  } catch {
    throw new CannotTell(`the front matter of ${file} cannot be read`);
  }
}

/** A setting that is one value or a list of them. */
export function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

/** The texts of a setting. It throws `CannotTell` if the setting holds anything else. */
export function textsOf(settings: Fields, name: string, file: string): string[] {
  return listOf(settings[name.toLowerCase()]).flatMap((value) => {
    if (value === computed || isRecord(value)) throw new CannotTell(mayHide(file, `\`${name}\``));
    return value === null ? [] : String(value);
  });
}

/** Later settings win, and mappings are merged key by key. */
export function merged(earlier: Fields, later: Fields): Fields {
  const entries = Object.entries(later).map(([key, value]) => [
    key,
    isRecord(value) && isRecord(earlier[key])
      ? merged(withLowerCaseKeys(earlier[key]), withLowerCaseKeys(value))
      : value,
  ]);
  return { ...earlier, ...Object.fromEntries(entries) };
}

/** A plugin is code that we cannot see, so only one that is known to hide no page is trusted. */
export function pluginDoubt(file: string, plugins: string[], harmless: Set<string>): string | undefined {
  const unknown = plugins.find((name) => !harmless.has(name));
  return unknown && mayHide(file, unknown === computed ? '`plugins`' : `the plugin ${JSON.stringify(unknown)}`);
}

/** Code is never run. It may hide pages only if it names one of the ways to do so. */
export function codeDoubt(file: string, ways: RegExp): string | undefined {
  try {
    const [way] = ways.exec(readTextFile(file).replace(/^[ \t]*(#|\/\/).*/gm, '')) ?? [];
    return way && mayHide(file, `\`${way}\``);
  } catch {
    return `${file} cannot be read`;
  }
}
