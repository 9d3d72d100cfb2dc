import type { Behaviour, Change } from './proxy.ts';

/** A way in which a server may differ from the reference server and still follow the vendor's text. */
export interface Liberty extends Change {
  /** What the server does. */
  what: string;
  /** What the vendor's text says, or leaves open, that allows it. */
  why: string;
  /** The `--state` that such a server is verified with. */
  state?: string;
}

export function liberty(what: string, why: string, on: string, behaviour: Behaviour): Liberty {
  return { what, why, on, behaviour };
}
