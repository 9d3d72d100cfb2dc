import type { Definition } from './definition.ts';
import { droppedValues, emptiedValues, type StoredServer } from './plan.ts';
import { mostServers } from './rules/server-fields.ts';

// The reasons to stop a run before its first write. Each guard gives a sentence, or undefined.

type Stored = Map<string, StoredServer>;

/** A file may simply not know of a value that someone stored. `prune` asks to erase what is left out, and no more. */
export function lossOfValues(wanted: Definition[], stored: Stored, prune: boolean): string | undefined {
  const atRisk = prune ? emptiedValues : droppedValues;
  const lost = wanted.flatMap((server) => {
    const existing = stored.get(server.name);
    return existing ? atRisk(existing, server).map((field) => `${server.name} ${field}`) : [];
  });
  if (lost.length === 0) return undefined;
  return `This would lose stored values for good: ${lost.join(', ')}. Give them, or pass dropValues`;
}

/** Removals come last, so that a refused server costs nothing. Until then, the old and the new servers must all fit. */
export function lackOfRoom(wanted: Definition[], stored: Stored): string | undefined {
  const added = wanted.filter(({ name }) => !stored.has(name)).length;
  const excess = stored.size + added - mostServers;
  // A deployment that already holds more has another limit.
  if (excess <= 0 || stored.size > mostServers) return undefined;
  return (
    `An orchestration holds at most ${mostServers} servers. This one has ${stored.size}, and the run adds ${added} ` +
    `before it removes any. Add ${excess} fewer in this run, or remove as many first`
  );
}
