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
  /** The sandbox itself could not be loaded. */
  neverRan?: true;
}

export interface Runner {
  run(language: string, source: string): Promise<Outcome>;
  reset(): Promise<void>;
}
