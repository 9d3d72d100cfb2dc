import { createRequire } from 'node:module';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { formats } from '../engine/checks/formats.ts';

// A screen is a validator that the build has compiled, and whose errors have no messages. Sound traffic passes its
// screens, so `check` compiles a schema only to explain a value that did not. Compiling them all would add a fifth
// to its time.

type Screen = ((value: unknown) => boolean) & { errors?: unknown };

/** An operation's request body, or the shape that its vendor promises for a status. */
export type ScreenedPart = 'body' | number;

/** The file of each screen, by operation id and part. */
export type ScreenIndex = Record<string, Partial<Record<ScreenedPart, string>>>;

const load = createRequire(packagePath('dist', 'screens', 'index.json'));
const index: ScreenIndex = load('./index.json');
const loaded = new Map<string, Screen>();

/** False if the value is no JSON or breaks the part's schema, or if the part has no screen. */
export function passesScreen(operationId: string, part: ScreenedPart, value: unknown): boolean {
  const file = index[operationId]?.[part];
  if (!file || value === undefined) return false;
  const screen: Screen = loaded.get(file) ?? load(`./${file}`)(formats);
  loaded.set(file, screen);
  const passes = screen(value);
  // The errors of a long list would stay in memory.
  screen.errors = null;
  return passes;
}
