import type { ErrorRecipe, OpenApiDocument } from './document.ts';
import { type DocumentedError, documentedErrors, listOperations, type Operation } from './operations.ts';

/** One status and name, wherever in a spec it occurs. */
export interface ErrorSummary {
  status: number;
  name: string;
  /** One for each distinct example. */
  causes: DocumentedError[];
  operations: Operation[];
  /** The ways to get it, from all of its causes. */
  recipes: ErrorRecipe[];
}

/** Every error of a spec, by status. */
export function listErrors(spec: OpenApiDocument): ErrorSummary[] {
  const summaries = new Map<string, ErrorSummary>();
  for (const operation of listOperations(spec)) {
    for (const error of documentedErrors(spec, operation)) {
      const { status, name } = error;
      const key = `${status} ${name}`;
      const summary = summaries.get(key) ?? { status, name, causes: [], operations: [], recipes: [] };
      summaries.set(key, summary);
      summary.operations.push(operation);
      if (summary.causes.some((cause) => cause.summary === error.summary)) continue;
      summary.causes.push(error);
      summary.recipes.push(...(error['x-provoke'] ?? []));
    }
  }
  return [...summaries.values()].sort((a, b) => a.status - b.status);
}
