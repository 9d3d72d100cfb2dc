export interface Exchange {
  method: string;
  path: string;
  status: number;
  headers: [string, string][];
  body: string;
  milliseconds: number;
}

export interface Outcome {
  exchanges: Exchange[];
  /** What a module logged. */
  printed: string[];
  /** Why the sample did not reach its end. */
  failure?: string;
  /** What the reader should know of the sandbox's data, if it was lost or cannot be kept. */
  notices?: string[];
  /** The sandbox itself could not be loaded. */
  neverRan?: true;
}

/** Where the tab keeps the sandbox's calls. `write` is false if the browser refused. */
export interface SavedCalls {
  read(): string | undefined;
  write(text: string | undefined): boolean;
}

export type OpenRunner = (tab: SavedCalls) => Promise<Runner>;

export interface Runner {
  run(language: string, source: string): Promise<Outcome>;
  reset(): Promise<void>;
}
