import { diffComm, diffIndices } from 'node-diff3';

/** Replaces the old text's lines from `start` up to `end`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
  /** Where `lines` start in the new text. */
  newStart: number;
}

/** The index of each line that starts with `#` and occurs once. */
function landmarksOf(lines: string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('#')) indexes.set(line, indexes.has(line) ? -1 : index);
  }
  return new Map([...indexes].filter(([, index]) => index >= 0));
}

/** Pairs up headings first, as a patience diff does. Otherwise blank lines would pair up unrelated sections. */
export function diffLines(old: string[], next: string[]): Hunk[] {
  const [oldMarks, newMarks] = [landmarksOf(old), landmarksOf(next)];
  const shared = diffComm([...oldMarks.keys()], [...newMarks.keys()]).flatMap(({ common = [] }) => common);
  const oldCuts = [0, ...shared.flatMap((line) => oldMarks.get(line) ?? [])];
  const newCuts = [0, ...shared.flatMap((line) => newMarks.get(line) ?? [])];
  return oldCuts.flatMap((oldCut, part) => {
    const newCut = newCuts[part] ?? 0;
    const differences = diffIndices(old.slice(oldCut, oldCuts[part + 1]), next.slice(newCut, newCuts[part + 1]));
    return differences.map(({ buffer1: [start, length], buffer2: [newStart], buffer2Content: lines }) => ({
      start: oldCut + start,
      end: oldCut + start + length,
      lines,
      newStart: newCut + newStart,
    }));
  });
}
