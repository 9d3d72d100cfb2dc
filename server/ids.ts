import { createHash, randomUUID } from 'node:crypto';

export interface Ids {
  uuid(): string;
}

export const randomIds: Ids = { uuid: () => randomUUID() };

/** The same UUIDs on every run. They ascend, so what was made at one frozen instant lists in the order it was made. */
export class RepeatableIds implements Ids {
  issued = 0;

  constructor(private readonly series: string) {}

  uuid(): string {
    const position = (++this.issued).toString(16).padStart(8, '0');
    const hex = createHash('sha256').update(`${this.series} ${position}`).digest('hex');
    return `${position}-${hex.slice(0, 4)}-4${hex.slice(4, 7)}-8${hex.slice(7, 10)}-${hex.slice(10, 22)}`;
  }
}
