import { CannotTell } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { environment } from './hugo-settings.ts';
import { glob } from './patterns.ts';
import { cached, mayHide } from './site.ts';

/** What a cascade's `target` can ask about a page. */
export type Traits = Record<'path' | 'kind' | 'lang', string>;

export interface Cascade {
  file: string;
  entries: unknown[];
}

const matcherOf = cached(glob);

function reaches(target: Fields, traits: Traits): boolean | undefined {
  const known: Fields = { ...traits, environment };
  const answers = Object.entries(target).map(([name, pattern]) => {
    if (typeof known[name] !== 'string' || typeof pattern !== 'string') return undefined;
    return pattern === '' || matcherOf(pattern.toLowerCase())(known[name]);
  });
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

/**
 * A page's fields, with those that it lacks taken from the first cascade that gives them. The nearest comes first. Only
 * the fields in `deciding` can withhold a page.
 */
export function withCascades(own: Fields, cascades: Cascade[], traits: Traits, deciding: string[]): Fields {
  const fields = { ...own };
  for (const { file, entries } of cascades) {
    for (const { target, _target, params, ...rest } of entries.map(withLowerCaseKeys)) {
      const given = Object.entries({ ...withLowerCaseKeys(params), ...rest }).filter(
        ([name]) => deciding.includes(name) && !(name in fields),
      );
      const isReached = given.length > 0 && reaches(withLowerCaseKeys(target ?? _target), traits);
      if (isReached === undefined) throw new CannotTell(mayHide(file, "a cascade's `target`"));
      if (isReached) Object.assign(fields, Object.fromEntries(given));
    }
  }
  return fields;
}
