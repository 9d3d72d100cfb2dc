// The build writes embedded.js, so that the package reads no file and needs no loader from a bundler.

import type { Schema } from '../../openapi/lib/document.ts';
import type { Specs } from '../core/contract.ts';

export declare const specs: Specs;
export declare const seedSchema: Schema;
/** The demo data, with the text of its Markdown files written in. */
export declare const demoSeedJson: string;
/** SQLite's wasm build, deflated and then in base64. */
export declare const sqliteWasm: string;
