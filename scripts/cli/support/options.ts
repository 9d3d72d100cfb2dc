import { InvalidArgumentError, Option } from 'commander';
import { baseUrl } from '../../../server/node/basics/base-url.ts';
import type { StoreLocation } from '../../../server/node/store/open.ts';

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function uuid(text: string): string {
  if (/^[0-9a-f-]{36}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('It must be a UUID.');
}

export function repeatable<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function portOption(fallback: number, flag = '--port'): Option {
  return new Option(`${flag} <port>`, 'the port to listen on; 0 picks a free one')
    .argParser(integerBetween(0, 65535))
    .default(fallback);
}

function nonEmpty(text: string): string {
  // An empty host, as from an unset variable, would listen on every interface.
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function hostOption(): Option {
  return new Option('--host <host>', 'the address to listen on').argParser(nonEmpty).default('127.0.0.1');
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder that holds the store').argParser(nonEmpty).default('.brainkit');
}

export function databaseUrlOption(): Option {
  return new Option(
    '--database-url <url>',
    'use this PostgreSQL database; its password may come from PGPASSWORD',
  ).conflicts('data');
}

export interface StoreFlags {
  data: string;
  databaseUrl?: string;
}

export function locationOf({ data, databaseUrl }: StoreFlags): StoreLocation {
  return databaseUrl === undefined ? { kind: 'folder', path: data } : { kind: 'postgres', url: databaseUrl };
}

export function corsOriginOption(): Option {
  return new Option('--cors-origin <origin>', 'let pages from this origin call the server (repeatable)').argParser(
    repeatable((text) => new URL(baseUrl(text)).origin),
  );
}

export function publicUrlOption(): Option {
  return new Option('--public-url <url>', 'the URL at which others reach the server').argParser(baseUrl);
}
