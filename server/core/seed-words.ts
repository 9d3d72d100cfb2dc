// Generated things are named by walking several lists in step. When the lists' lengths share no factor, each name
// differs from the last in every part, and none repeats until all the combinations have been used.

export function nth(words: readonly string[], index: number): string {
  return words[index % words.length] ?? '';
}

/** A word of each list, and then a number once the combinations have run out. */
export function nameParts(index: number, ...lists: (readonly string[])[]): string[] {
  const round = Math.floor(index / lists.reduce((product, { length }) => product * length, 1));
  return [...lists.map((words) => nth(words, index)), ...(round > 0 ? [String(round + 1)] : [])];
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
