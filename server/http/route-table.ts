import type { Operation } from '../../openapi/operations.ts';
import { HttpError, InvalidRequest } from './errors.ts';

interface Route {
  segments: string[];
  operations: Operation[];
}

const isParameter = (segment: string): boolean => segment.startsWith('{');

/** Finds a request's operation. The validator routes too, but only after it has read the body. */
export class RouteTable {
  readonly #routes: Route[];

  constructor(operations: Operation[]) {
    const paths = [...new Set(operations.map(({ path }) => path))];
    // "{" sorts after every letter, so a literal segment is tried before a parameter in its place.
    this.#routes = paths.sort().map((path) => ({
      segments: path.split('/'),
      operations: operations.filter((operation) => operation.path === path),
    }));
  }

  find(method: string, path: string): Operation {
    const sent = path.split('/');
    const route = this.#routes.find(
      ({ segments }) =>
        segments.length === sent.length &&
        segments.every((segment, index) => (isParameter(segment) ? sent[index] : segment === sent[index])),
    );
    if (!route) throw new HttpError(404, 'Not Found');
    const operation = route.operations.find((candidate) => candidate.method === method.toLowerCase());
    if (operation) return operation;
    const allow = route.operations.map((candidate) => candidate.method.toUpperCase()).join(', ');
    throw new HttpError(405, 'Method Not Allowed', undefined, { Allow: allow });
  }
}

export function pathValues(operation: Operation, path: string): Record<string, string> {
  const sent = path.split('/');
  const values: Record<string, string> = {};
  for (const [index, segment] of operation.path.split('/').entries()) {
    if (!isParameter(segment)) continue;
    const field = segment.slice(1, -1);
    try {
      // No id holds a NUL, and PostgreSQL refuses even to look for one.
      values[field] = decodeURIComponent(sent[index] ?? '').replaceAll('\0', '\ufffd');
    } catch {
      throw new InvalidRequest([{ place: 'path', field, problem: 'has a bad percent-escape', keyword: 'encoding' }]);
    }
  }
  return values;
}
