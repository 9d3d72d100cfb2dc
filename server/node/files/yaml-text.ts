import {
  type Alias,
  type Document,
  type DocumentOptions,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  type Node,
  type ParseOptions,
  parseDocument,
  type SchemaOptions,
} from 'yaml';
import { pastingProblem } from './pasted-text.ts';

export type Place = (string | number)[];

/** What a node comes to once its aliases are written out. */
type Extent = Record<'values' | 'characters' | 'aliases', number>;

const largestExtent: Extent = { values: 1_000_000, characters: 50_000_000, aliases: 20_000 };
const measures = ['values', 'characters', 'aliases'] as const;

const badEscape = 'A backslash in double quotes starts an escape. Use single quotes, or / in a path';

export class YamlError extends Error {
  constructor(
    problem: string,
    readonly position: { line: number; col: number },
  ) {
    super(problem);
  }
}

/** YAML that has been parsed, and is safe to expand. Its errors give a position, and never a value. */
export class YamlText {
  readonly document: Document;
  readonly #text: string;
  readonly #allowsRepeats: boolean;
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Node>();
  readonly #extents = new Map<Node, Extent>();
  readonly #targets = new Map<Alias, Node>();

  constructor(text: string, options: ParseOptions & DocumentOptions & SchemaOptions) {
    this.#text = text;
    this.#allowsRepeats = options.uniqueKeys === false;
    // The parser would compare each key with every other, so repeats are found here.
    const shared = { lineCounter: this.#lines, prettyErrors: false, merge: true, uniqueKeys: false };
    this.document = parseDocument(text, { ...shared, ...options });
    const [broken] = [...this.document.errors, ...(options.logLevel === 'error' ? [] : this.document.warnings)];
    if (broken) {
      // The parser's messages end by quoting the text, which may be a secret.
      const problem = broken.code === 'BAD_DQ_ESCAPE' ? badEscape : broken.message.replace(/: .*/s, '');
      throw this.#pastingErrorNear(...broken.pos) ?? new YamlError(problem, this.#lines.linePos(broken.pos[0]));
    }
    this.#measure(this.document.contents);
  }

  toData(): unknown {
    // The parser's own guard counts uses, and would refuse a small anchor that is used often.
    return this.document.toJS({ maxAliasCount: -1 });
  }

  /** The value at a place, or the nearest thing around it that the text has. */
  find(place: Place): { key: Node | undefined; value: Node | null; exact: boolean } {
    let key: Node | undefined;
    let value = this.document.contents;
    for (const step of place) {
      const parent = this.resolve(value);
      const child = isCollection(parent) ? parent.get(isMap(parent) ? String(step) : step, true) : undefined;
      if (!isNode(child)) return { key, value, exact: false };
      const pair = isMap(parent) ? parent.items.find((item) => item.value === child) : undefined;
      key = isNode(pair?.key) ? pair.key : undefined;
      value = child;
    }
    return { key, value, exact: true };
  }

  resolve(node: Node | null): Node | null {
    return isAlias(node) ? (this.#targets.get(node) ?? null) : node;
  }

  errorAt(node: Node | null, problem: string): YamlError {
    return new YamlError(problem, this.#lines.linePos(node?.range?.[0] ?? 0));
  }

  /** For a node that is not what was expected, the error that pasting explains, if any. */
  pastingErrorAt(node: Node | null): YamlError | undefined {
    const [start = 0] = node?.range ?? [];
    return this.#pastingErrorNear(start, start);
  }

  // The parser often notices only on the line after the cause.
  #pastingErrorNear(start: number, end: number): YamlError | undefined {
    const { lineStarts } = this.#lines;
    const last = this.#lines.linePos(end).line;
    for (let line = Math.max(1, this.#lines.linePos(start).line - 1); line <= last; line++) {
      const problem = pastingProblem(this.#text.slice(lineStarts[line - 1], lineStarts[line]));
      if (problem) return new YamlError(problem, { line, col: 1 });
    }
    return undefined;
  }

  // Each anchor is measured once, so an expansion bomb is refused in the time that it takes to read it.
  #measure(node: unknown): Extent {
    if (isAlias(node)) return this.#measureAlias(node);
    const extent = { values: 1, characters: isScalar(node) ? (node.source?.length ?? 0) : 0, aliases: 0 };
    if (!isNode(node)) return extent;
    if (node.anchor) this.#anchors.set(node.anchor, node);
    if (isMap(node) && !this.#allowsRepeats) this.#checkKeys(node.items.map(({ key }) => key));
    const children = isCollection(node)
      ? node.items.flatMap((item) => (isPair(item) ? [item.key, item.value] : item))
      : [];
    for (const child of children) {
      const added = this.#measure(child);
      for (const measure of measures) {
        extent[measure] += added[measure];
        if (extent[measure] <= largestExtent[measure]) continue;
        const limit = `${largestExtent[measure].toLocaleString('en')} ${measure}`;
        throw this.errorAt(isNode(child) ? child : node, `With its aliases written out, it has more than ${limit}`);
      }
    }
    if (node.anchor) this.#extents.set(node, extent);
    return extent;
  }

  #measureAlias(alias: Alias): Extent {
    const target = this.#anchors.get(alias.source);
    if (!target) throw this.errorAt(alias, 'An alias has no anchor. Quote text that starts with *');
    const extent = this.#extents.get(target);
    if (!extent) throw this.errorAt(alias, 'An alias is inside its own anchor');
    this.#targets.set(alias, target);
    return { ...extent, aliases: extent.aliases + 1 };
  }

  #checkKeys(keys: unknown[]): void {
    const seen = new Set<unknown>();
    for (const key of keys.filter(isScalar)) {
      if (seen.has(key.value)) throw this.errorAt(key, 'Map keys must be unique');
      seen.add(key.value);
    }
  }
}
