import { decodeHTML } from 'entities';
import GithubSlugger from 'github-slugger';
import { Marked, type Token, type Tokens } from 'marked';
import type { Operation } from '../../openapi/lib/operations.ts';
import { Html, html } from '../../server/core/html.ts';
import type { SearchEntry } from './browser/search/entry.ts';
import { codeBlock, sampleBlock } from './code-blocks.ts';
import { type Heading, onSite, type Page } from './page.ts';
import { statusOfBlock } from './samples/manual.ts';

export const code = (text: unknown): string => `\`${text}\``;
export const fenced = (info: string, text: string): string => `\`\`\`${info}\n${text}\n\`\`\``;

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function plainText({ markup }: Html): string {
  const spaced = markup.replace(/<\/(?:p|li|td|th|pre)>/g, ' ').replace(/<[^>]*>/g, '');
  return decodeHTML(spaced).replace(/\s+/g, ' ').trim();
}

// A phone shows a table row by row if it has a cell as long as a sentence, or if its longest words cannot stand side by side.
const sentenceLength = 45;
const phoneColumns = 36;
const columnGap = 3;

function needsStacking(rows: string[][]): boolean {
  const longestWord = (column: number): number =>
    Math.max(...rows.flatMap((row) => (row[column] ?? '').split(' ')).map(({ length }) => length));
  const leastWidth = (rows[0] ?? []).reduce((sum, _, column) => sum + longestWord(column) + columnGap, -columnGap);
  return leastWidth > phoneColumns || rows.flat().some(({ length }) => length > sentenceLength);
}

/** What the Markdown may refer to. */
export interface Known {
  /** The address of each operation, tool, error, command and generated list. A name in backticks becomes a link to it. */
  linksByName: Map<string, string>;
  /** The operations that run in the page. */
  runnable: Operation[];
}

/** Renders the Markdown of one page. */
export class Markdown {
  readonly #headings: Heading[] = [];
  readonly #slugger = new GithubSlugger();
  readonly #marked: Marked;

  constructor(
    private readonly known: Known,
    private readonly path: string,
  ) {
    const unlinked = new WeakSet<Token>();
    this.#marked = new Marked({
      walkTokens: (token) => {
        if (token.type === 'link') token.href = onSite(token.href);
        if (token.type === 'link' || token.type === 'heading')
          for (const part of token.tokens ?? []) unlinked.add(part);
      },
      renderer: {
        heading: (token) => this.#heading(token),
        code: (token) => this.#code(token),
        codespan: (token) => this.#codespan(token.text, !unlinked.has(token)),
        table: (token) => this.#table(token),
      },
    });
  }

  blocks(text: string): Html {
    return new Html(this.#marked.parse(text, { async: false }));
  }

  inline(text: string): Html {
    return new Html(this.#marked.parseInline(text, { async: false }));
  }

  /** A whole page, which the search finds by each of its sections. */
  page(markdown: string): Page {
    const body = this.blocks(markdown);
    const title = this.#headings[0]?.title ?? this.path;
    const texts = body.markup.split(/<h[1-6] id=.*?<\/h[1-6]>/).slice(1);
    const searchEntries = this.#headings.map(
      (heading, index): SearchEntry => ({
        kind: index === 0 ? 'page' : 'section',
        url: index === 0 ? `${this.path}.html` : `${this.path}.html#${heading.id}`,
        title: heading.title,
        context: index === 0 ? '' : title,
        text: plainText(new Html(texts[index] ?? '')),
      }),
    );
    const contents = this.#headings.filter(({ depth }) => depth === 2 || depth === 3);
    return { path: this.path, title, markdown, body: html`<article>${body}</article>`, contents, searchEntries };
  }

  #inlineTokens(tokens: Token[]): Html {
    return new Html(this.#marked.Parser.parseInline(tokens, this.#marked.defaults));
  }

  #heading({ tokens, depth }: Tokens.Heading): string {
    const content = this.#inlineTokens(tokens);
    const title = plainText(content);
    const id = this.#slugger.slug(title);
    this.#headings.push({ id, title, depth });
    return html`<h${depth} id="${id}"><a href="#${id}">${content}</a></h${depth}>`.markup;
  }

  /** A fence such as "sh 404" states its status. */
  #code({ lang = '', text }: Tokens.Code): string {
    const [language = '', stated] = lang.split(' ');
    const status = Number(stated) || statusOfBlock(language, text, this.known.runnable);
    return (status ? sampleBlock({ [language]: text }, status) : codeBlock(language, text)).markup;
  }

  #codespan(text: string, mayLink: boolean): string {
    const target = this.known.linksByName.get(text);
    const span = html`<code>${text}</code>`;
    return (mayLink && target && target !== `${this.path}.html` ? html`<a href="${target}">${span}</a>` : span).markup;
  }

  #table({ header, rows }: Tokens.Table): string {
    const names = header.map(({ tokens }) => this.#inlineTokens(tokens));
    const cells = rows.map((row) => row.map(({ tokens }) => this.#inlineTokens(tokens)));
    const labels = names.map(plainText);
    const isStacked = needsStacking([labels, ...cells.map((row) => row.map(plainText))]);
    const body = cells.map(
      (row) => html`<tr>${row.map((cell, column) => html`<td data-label="${labels[column]}">${cell}</td>`)}</tr>`,
    );
    const head = names.map((name) => html`<th>${name}</th>`);
    return html`<div class="table${isStacked && ' stacked'}"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
      .markup;
  }
}
