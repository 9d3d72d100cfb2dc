import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { SpecName } from '../../openapi/lib/node/specs.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';

export const acceptedBreaksFile = 'openapi/accepted-breaks.yaml';

export interface AcceptedChange {
  spec: SpecName;
  step: string;
  breaks: string[];
}

function unwrapped(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Reads the list, and refuses an entry whose upgrade step the changelog lacks. */
export function readAcceptedChanges(): AcceptedChange[] {
  const changes: AcceptedChange[] = parse(readFileSync(acceptedBreaksFile, 'utf8')) ?? [];
  const steps = readFileSync('CHANGELOG.md', 'utf8')
    .split(/^#+ /m)
    .filter((section) => section.startsWith('Upgrade steps'))
    .map(unwrapped);
  for (const { spec, step, breaks } of changes) {
    if (!spec || !step || !Array.isArray(breaks))
      throw new StartupError(`Each entry of ${acceptedBreaksFile} needs a spec, a step and a list of breaks.`);
    if (!steps.some((section) => section.includes(unwrapped(step))))
      throw new StartupError(
        `CHANGELOG.md has no upgrade step that says "${step}", which ${acceptedBreaksFile} names.`,
      );
  }
  return changes;
}
