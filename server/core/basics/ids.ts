/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. */
export type Sha256 = (text: string) => string;

export interface Ids {
  uuid(): string;
  /** Ids that a seed gave, in lower case. Only repeatable ids could meet them. */
  readonly taken?: ReadonlySet<string>;
}

/** Draws ids until one is not taken. A seed may hold ids that another sandbox drew from the same series. */
export function firstFree({ taken }: Ids, draw: () => string): string {
  let id = draw();
  while (taken?.has(id)) id = draw();
  return id;
}

/** The same UUIDs on every run. They ascend, so what was made at one frozen instant lists in the order it was made. */
export class RepeatableIds implements Ids {
  issued = 0;

  constructor(
    private readonly series: string,
    private readonly sha256: Sha256,
    readonly taken: ReadonlySet<string> = new Set(),
  ) {}

  uuid(): string {
    return firstFree(this, () => this.#next());
  }

  #next(): string {
    const position = (++this.issued).toString(16).padStart(8, '0');
    const hex = this.sha256(`${this.series} ${position}`);
    return `${position}-${hex.slice(0, 4)}-4${hex.slice(4, 7)}-8${hex.slice(7, 10)}-${hex.slice(10, 22)}`;
  }
}

/** An id of another shape, drawn from a UUID so that it repeats when that does. */
export function codeFrom(sha256: Sha256, uuid: string, length: number, alphabet: string): string {
  const bytes = sha256(uuid).match(/../g)?.slice(0, length) ?? [];
  return bytes.map((byte) => alphabet[Number.parseInt(byte, 16) % alphabet.length]).join('');
}
