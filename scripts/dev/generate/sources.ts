import openapiTypescript, { astToString } from 'openapi-typescript';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { apiNames, loadSpec, type SpecName, specNames } from '../../../openapi/lib/node/specs.ts';
import { generateErrorStatuses } from './error-codes.ts';
import { generateErrorNames } from './error-names.ts';
import { generateLimits } from './limits.ts';
import { generateMethods } from './methods.ts';
import { generateRoutes } from './routes.ts';
import { generateTools } from './tools.ts';

const banner = '// Generated from the spec by `npm run generate`. Do not edit.\n\n';

function generatedPath(name: SpecName, file: string): string {
  return packagePath('sdk', 'generated', name, file);
}

function generatePatternProblems(): string {
  const problems = Object.assign({}, ...specNames.map((name) => loadSpec(name)['x-pattern-problems']));
  return `export const patternProblems: Record<string, string> = ${JSON.stringify(problems, null, 2)};\n`;
}

/** What each generated file should hold, by path, given the bundled specs. */
export async function generateSources(): Promise<Map<string, string>> {
  const sources = new Map<string, string>();
  for (const name of specNames) {
    const types = await openapiTypescript(JSON.stringify(loadSpec(name)), { defaultNonNullable: false });
    sources.set(generatedPath(name, 'schema.ts'), banner + astToString(types));
  }
  for (const name of apiNames) {
    sources.set(generatedPath(name, 'routes.ts'), banner + generateRoutes(loadSpec(name), name));
    sources.set(generatedPath(name, 'error-statuses.ts'), banner + generateErrorStatuses(loadSpec(name), name));
    sources.set(generatedPath(name, 'methods.ts'), banner + generateMethods(loadSpec(name), name));
  }
  sources.set(generatedPath('brainfish', 'tools.ts'), banner + generateTools(loadSpec('brainfish')));
  for (const name of ['orchestration', 'sandbox'] as const) {
    sources.set(generatedPath(name, 'limits.ts'), banner + generateLimits(loadSpec(name)));
  }
  sources.set(generatedPath('sandbox', 'errors.ts'), banner + generateErrorNames(apiNames.map(loadSpec)));
  sources.set(generatedPath('sandbox', 'pattern-problems.ts'), banner + generatePatternProblems());
  return sources;
}
