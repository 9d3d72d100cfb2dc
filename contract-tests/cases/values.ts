export function idsOf(items: { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** JSON text of objects nested this deep. It is text because `JSON.stringify` would run out of stack. */
export function nestedJson(depth: number): string {
  return `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
}
