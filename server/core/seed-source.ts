import type { Schema } from '../../openapi/lib/document.ts';
import type { components } from '../../sdk/generated/sandbox/schema.ts';
import { messageOf, StartupError } from './basics/startup-error.ts';
import { checkWellFormed } from './bodies/json-limits.ts';
import { firstError } from './first-error.ts';
import { plainJson } from './plain-json.ts';
import { fieldName } from './schema-issues.ts';

export type SeedSchemas = components['schemas'];

/** The keys and indexes that lead to a value. */
export type Place = (string | number)[];

export interface Article {
  title: string;
  text: string;
  isDraft: boolean;
  /** Why the reader cannot tell whether the page's own tool would publish it. Such a page is a draft. */
  doubt?: string;
}

export interface FolderPage extends Article {
  path: string;
  /** The `path` of the page above it. */
  parent: string | undefined;
}

export interface Folder {
  /** Each page comes after its parent. */
  pages: AsyncIterable<FolderPage>;
  passedOver: string[];
}

/** The Markdown that a seed names. Every path is spelt as the seed would spell it. */
export interface SeedFiles {
  readArticle(path: string): Promise<Article>;
  readFolder(path: string): Promise<Folder>;
}

/** A seed that fits its schema. */
export interface SeedSource {
  data: SeedSchemas['Seed'];
  /** Only a seed that was read from disk can name files. */
  files?: SeedFiles;
  errorAt(place: Place, problem: string): Error;
}

function errorAt(place: Place, problem: string): StartupError {
  return new StartupError(`seed: ${place.length > 0 ? `${fieldName(place)}: ` : ''}${problem}`);
}

function copyAsJson(seed: unknown): SeedSchemas['Seed'] {
  // As JSON, a promise or a map would be an empty seed.
  if (Object.prototype.toString.call(seed) !== '[object Object]') throw errorAt([], 'must be a plain object');
  try {
    const data = JSON.parse(plainJson(seed));
    checkWellFormed(data);
    return data;
  } catch (error) {
    throw errorAt([], messageOf(error));
  }
}

/** For data that is known to fit the schema. */
export function sourceOf(data: SeedSchemas['Seed']): SeedSource {
  return { data, errorAt };
}

/** Checks a seed that was given as an object. It is read as its JSON would be, so an undefined field is absent. */
export function seedFromObject(seed: unknown, seedSchema: Schema): SeedSource {
  const data = copyAsJson(seed);
  const error = firstError(seedSchema, data);
  if (error) throw errorAt(error.path, error.problem);
  return sourceOf(data);
}
