import { Lexer, type Token } from 'marked';

interface Heading {
  depth: number;
  title: string;
}

export interface Sections {
  depth: number;
  /** Only their letters and digits, in lower case, and without those of subsections. */
  titles: string[];
}

// Code that Markdown's parser does not know as code: front matter, and Hugo's and Jekyll's `highlight`.
const otherCode = /^(---|\+\+\+)\n.*?\n\1|\{(?:\{<|%-?) *highlight .*?(?:(?:\/|end)highlight|$)/gs;

function blocksOf(text: string): Token[] {
  try {
    return new Lexer().blockTokens(text.replace(otherCode, (code) => code.replaceAll('#', 'x')));
  } catch {
    // Thousands of nested quotes or lists overflow the parser's stack. No line is then known to be a heading.
    return [];
  }
}

/** The `#` headings by their line's index. The end of the text counts as one, unless a code block is still open. */
function headingsOf(lines: string[]): Map<number, Heading> {
  const closed = [...lines, '# end'];
  const headings = new Map<number, Heading>();
  let index = 0;
  for (const token of blocksOf(closed.join('\n'))) {
    const [firstLine = '', ...otherLines] = token.raw.split('\n');
    if (token.type === 'heading' && firstLine.startsWith('#') && closed[index] === firstLine) {
      headings.set(index, { depth: token.depth, title: token.text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') });
    }
    index += otherLines.length;
  }
  return headings;
}

/** The lines of a Markdown text. They are parsed only if a merge asks about sections. */
export class Outline {
  readonly lines: string[];
  #headings: Map<number, Heading> | undefined;

  constructor(lines: string[]) {
    this.lines = lines;
  }

  /** The sections that fill the lines from `start` up to `end`. Undefined if those hold anything but whole sections. */
  sectionsIn(start: number, end: number): Sections | undefined {
    const inside = this.lines.slice(start, end).flatMap((_line, offset) => this.#headingAt(start + offset) ?? []);
    const [opening] = inside;
    const next = this.#headingAfterBlanks(end);
    if (!opening || opening !== this.#headingAfterBlanks(start) || !next) return undefined;
    const { depth } = opening;
    if (next.depth > depth || inside.some((heading) => heading.depth < depth)) return undefined;
    return { depth, titles: inside.filter((heading) => heading.depth === depth).map(({ title }) => title) };
  }

  #headingAt(index: number): Heading | undefined {
    this.#headings ??= headingsOf(this.lines);
    return this.#headings.get(index);
  }

  #headingAfterBlanks(start: number): Heading | undefined {
    let index = start;
    while (this.lines[index]?.trim() === '') index++;
    return this.#headingAt(index);
  }
}
