// The build writes embedded.js, so that the package reads no file and needs no loader from a bundler.

import type { Schema } from '../../openapi/lib/document.ts';
import type { Specs } from '../core/contract.ts';
import type { LoadedSeed } from '../core/sandbox/seed.ts';

/** Without their descriptions, and with the examples of errors alone. */
export declare const specs: Specs;
export declare const seedSchema: Schema;
/** The demo data, with the text of its Markdown files written in. */
export declare const demoSeedJson: string;
/** What loading the demo data left, besides `demoImage`. */
export declare const demoLoaded: LoadedSeed;

// These three are for `unpack`.

export declare const sqliteWasm: string;
/** A database with its tables, and no data. */
export declare const migratedImage: string;
export declare const demoImage: string;
