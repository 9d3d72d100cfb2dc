import type { Schema } from '../../../openapi/lib/document.ts';
import { memoized } from '../../../openapi/lib/memoized.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import { suggestionFor } from '../../../sdk/core/input.ts';
import type { FieldIssue } from '../basics/errors.ts';
import { searchOf } from '../query.ts';

/** Stands for a key or a segment that may be a secret or a user's text. */
export const hidden = '*';

const mostPerRequest = 20;
const longestName = 40;
const mostWords = 5;
// jQuery and others add it to get past a cache.
const cacheBuster = '_';

/** A field or a query parameter that the spec lacks. `isRefused` where the spec forbids any other field. */
export interface UnknownName extends FieldIssue {
  isRefused: boolean;
}

/** Whether a key is a few words, as a programmer would join them. A token, an id, an address or a sentence is not. */
function looksLikeName(key: string): boolean {
  if (key.length > longestName || !/^[$_]{0,2}[A-Za-z][A-Za-z_-]*\d{0,2}$/.test(key)) return false;
  const words = key.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return words.length <= mostWords && words.every(({ length }) => length <= 20);
}

const queryNamesOf = memoized(({ parameters }: Operation) =>
  parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name),
);

/** Finds what a request names and its operation does not have. */
export class UnknownNames {
  readonly found: UnknownName[] = [];

  /** A key that holds one of the `credentials`, or is one, is never shown. */
  constructor(
    private readonly operation: Operation,
    private readonly bodySchema: Schema,
    private readonly credentials: () => string[],
  ) {}

  searchQuery(target: string): void {
    const search = searchOf(target);
    if (!search) return;
    for (const [key, value] of new URLSearchParams(search)) {
      // Some clients write a list as `name[]` or `name[0]`.
      const name = key.replace(/\[.*\]$/s, '');
      if (queryNamesOf(this.operation).includes(name) || name === cacheBuster) continue;
      // `?word` may be a value that lost its name.
      const isBare = value === '' && !search.includes(`${key}=`);
      const elsewhere = Object.hasOwn(this.bodySchema.properties ?? {}, name) ? 'It belongs in the body.' : undefined;
      this.#note('query', '', isBare && !elsewhere ? hidden : name, queryNamesOf(this.operation), elsewhere, false);
    }
  }

  /** A map's keys are free, and nothing under an unknown key is looked at. */
  searchBody(value: unknown, schema: Schema = this.bodySchema, path = ''): void {
    if (typeof value !== 'object' || value === null) return;
    const { items, properties, additionalProperties } = schema;
    if (Array.isArray(value)) {
      if (items) for (const item of value) this.searchBody(item, items, `${path}[]`);
      return;
    }
    if (!properties) return;
    const prefix = path && `${path}.`;
    for (const key of Object.keys(value)) {
      if (Object.hasOwn(properties, key)) this.searchBody(Reflect.get(value, key), properties[key], prefix + key);
      else if (!additionalProperties) {
        const elsewhere = !path && queryNamesOf(this.operation).includes(key) ? 'It belongs in the query.' : undefined;
        this.#note('body', prefix, key, Object.keys(properties), elsewhere, additionalProperties === false);
      }
    }
  }

  #note(
    place: 'query' | 'body',
    prefix: string,
    key: string,
    known: string[],
    elsewhere: string | undefined,
    isRefused: boolean,
  ): void {
    if (this.found.length >= mostPerRequest) return;
    const isShown = looksLikeName(key) && !this.credentials().some((credential) => key.includes(credential));
    const field = prefix + (isShown ? key : hidden);
    if (this.found.some((other) => other.field === field && other.place === place)) return;
    const hint = elsewhere ?? suggestionFor(isShown ? key : '', known);
    const problem = `is not a known ${place === 'query' ? 'query parameter' : 'field'}. ${hint}`;
    this.found.push({ place, field, problem, keyword: 'additionalProperties', isRefused });
  }
}
