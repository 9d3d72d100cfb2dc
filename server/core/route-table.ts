import type { Operation } from '../../openapi/lib/operations.ts';
import { HttpError, InvalidRequest } from './basics/errors.ts';

interface Route {
  /** What stands before the first parameter. It rules out most routes, and costs less than the pattern. */
  prefix: string;
  pattern: RegExp;
  /** By method, in upper case. */
  operations: Map<string, Operation>;
}

const isParameter = (segment: string): boolean => segment.startsWith('{');

/** A parameter is never empty, and a final slash is allowed. */
function patternOf(path: string): RegExp {
  const segments = path.split('/').map((segment) => (isParameter(segment) ? '[^/]+' : segment.replace(/\W/g, '\\$&')));
  return new RegExp(`^${segments.join('/')}/?$`);
}

function methodsOf({ method, 'x-passthrough': isPassthrough }: Operation): string[] {
  return method === 'get' && !isPassthrough ? ['GET', 'HEAD'] : [method.toUpperCase()];
}

/** Removes the doubled slash that comes of joining a path to a base URL that ends in one. Any other may be an empty id. */
export function withoutDoubledSlash(target: string): string {
  return target.includes('//') ? target.replace(/^\/\/+/, '/').replace(/^(\/v\d+)\/\/+/, '$1/') : target;
}

/** Finds a request's operation. The validator routes too, but only after it has read the body. */
export class RouteTable {
  readonly #routes: Route[];

  constructor(operations: Operation[]) {
    const paths = [...new Set(operations.map(({ path }) => path))];
    // "{" sorts after every letter, so a literal segment is tried before a parameter in its place.
    this.#routes = paths.sort().map((path) => ({
      prefix: path.replace(/\{.*/, ''),
      pattern: patternOf(path),
      operations: new Map(
        operations
          .filter((operation) => operation.path === path)
          .flatMap((operation) => methodsOf(operation).map((method) => [method, operation])),
      ),
    }));
  }

  /** Whether some method is served at the path. */
  has(path: string): boolean {
    return this.#routeAt(path) !== undefined;
  }

  lookUp(method: string, path: string): Operation | undefined {
    return this.#routeAt(path)?.operations.get(method);
  }

  /** Refuses a request that has no operation. */
  find(method: string, path: string): Operation {
    const operation = this.lookUp(method, path);
    if (operation) return operation;
    const route = this.#routeAt(path);
    // `DELETE /documents/` is more likely an empty id than a wrong method.
    if (!route || path.endsWith('/')) throw new HttpError(404, 'Not Found');
    throw new HttpError(405, 'Method Not Allowed', undefined, {
      Allow: [...route.operations.keys()].join(', '),
    });
  }

  #routeAt(path: string): Route | undefined {
    return this.#routes.find(({ prefix, pattern }) => path.startsWith(prefix) && pattern.test(path));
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
