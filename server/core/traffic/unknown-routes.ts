import { closest } from 'fastest-levenshtein';
import { httpMethods } from '../../../openapi/lib/document.ts';
import type { Contract } from '../contract.ts';
import { hidden } from './unknown-names.ts';

const mostSegments = 10;

const singular = (word: string): string => word.toLowerCase().replace(/s$/, '');
const wordsIn = (name: string): string[] => name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).map(singular);

/** Describes a route that no spec has. Any segment may be an id or a user's text, so only the specs' own words are shown. */
export class UnknownRoutes {
  readonly #words: Set<string>;
  /** By the route with its parameters hidden, the route as the spec writes it. */
  readonly #routes: Map<string, string>;

  constructor(contracts: Contract[]) {
    const operations = contracts.flatMap((contract) => contract.operations);
    const fields = contracts
      .flatMap(({ spec }) => Object.values(spec.components.schemas))
      .flatMap(({ properties = {} }) => Object.keys(properties));
    const names = [...operations.flatMap(({ path, operationId }) => [path, operationId]), ...fields];
    this.#words = new Set(['api', ...names.flatMap(wordsIn)]);
    const routes = operations
      .filter((operation) => operation['x-origin'] === 'vendor')
      .map(({ method, path }) => `${method.toUpperCase()} ${path}`);
    this.#routes = new Map(routes.map((route) => [route.replace(/\{\w+\}/g, hidden), route]));
  }

  describe(method: string, path: string): string {
    const shownMethod = [...httpMethods, 'head'].includes(method.toLowerCase()) ? method : hidden;
    const segments = path.split('/', mostSegments).map((segment) => (this.#isShown(segment) ? segment : hidden));
    const sent = `${shownMethod} ${segments.join('/')}`;
    return `${sent} is not an operation. The nearest is ${this.#nearest(shownMethod, segments.join('/'))}`;
  }

  /** A wrong method on the right path is nearer than the right method on another. */
  #nearest(method: string, path: string): string | undefined {
    const routes = [...this.#routes.keys()];
    const atPath = routes.filter((route) => route.endsWith(` ${path}`));
    return this.#routes.get(closest(`${method} ${path}`, atPath.length > 0 ? atPath : routes));
  }

  #isShown(segment: string): boolean {
    if (/^v\d{1,2}$/.test(segment)) return true;
    const words = /^[\w-]{0,30}$/.test(segment) ? wordsIn(segment) : [];
    return [1, 2].includes(words.length) && words.every((word) => this.#words.has(word));
  }
}
