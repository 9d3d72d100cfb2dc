import { diffLines, type Hunk } from './line-diff.ts';
import { Outline } from './outline.ts';

interface Edit extends Hunk {
  /** The text that made this edit to the base. */
  side: Outline;
}

const linesOf = (text: string): string[] => text.split(/\r?\n/);

const withoutFinalBreaks = (lines: string[]): string[] =>
  lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);

/** With exactly one final line break, so that the way a text ends is never an edit. */
const outlineOf = (text: string): Outline => new Outline([...withoutFinalBreaks(linesOf(text)), '']);

const isInsertion = ({ start, end }: Edit): boolean => start === end;

const isSame = (first: Edit, second: Edit): boolean =>
  first.start === second.start &&
  first.end === second.end &&
  JSON.stringify(first.lines) === JSON.stringify(second.lines);

/** A diff may put an insertion on either side of a blank or repeated line, so such a line keeps no two apart. */
function meet(base: Outline, first: Edit, second: Edit): boolean {
  if (second.start <= first.end) return true;
  if (!isInsertion(first) || !isInsertion(second)) return false;
  const inserted = new Set([...first.lines, ...second.lines]);
  return base.lines.slice(first.end, second.start).every((line) => line.trim() === '' || inserted.has(line));
}

/** Edits that meet are both kept only if each adds or removes whole sections, under headings of its own. */
function areSeparateSections(base: Outline, first: Edit, second: Edit): boolean {
  if (second.start < first.end) return false;
  const [earlier, later] = [first, second].map((edit) => {
    if (isInsertion(edit)) return edit.side.sectionsIn(edit.newStart, edit.newStart + edit.lines.length);
    return edit.lines.length === 0 ? base.sectionsIn(edit.start, edit.end) : undefined;
  });
  // A deeper section would belong to the one before it.
  if (!earlier || !later || later.depth > earlier.depth) return false;
  return !later.titles.some((title) => earlier.titles.includes(title));
}

/** A three-way merge of Markdown, which keeps the current text's line breaks. Undefined for a conflict. */
export function mergeLines(baseText: string, current: string, proposed: string): string | undefined {
  const base = outlineOf(baseText);
  const edits = [current, proposed]
    .map(outlineOf)
    .flatMap((side) => diffLines(base.lines, side.lines).map((hunk) => ({ ...hunk, side })))
    .sort((one, other) => one.start - other.start || one.end - other.end);
  const parts: string[][] = [];
  let previous: Edit | undefined;
  for (const edit of edits) {
    if (previous && previous.side !== edit.side) {
      if (isSame(previous, edit)) continue;
      if (meet(base, previous, edit) && !areSeparateSections(base, previous, edit)) return undefined;
    }
    parts.push(base.lines.slice(previous?.end ?? 0, edit.start), edit.lines);
    previous = edit;
  }
  parts.push(base.lines.slice(previous?.end ?? 0));
  const currentLines = linesOf(current);
  const ending = currentLines.slice(Math.max(withoutFinalBreaks(currentLines).length, 1));
  return [...withoutFinalBreaks(parts.flat()), ...ending].join(current.includes('\r\n') ? '\r\n' : '\n');
}
