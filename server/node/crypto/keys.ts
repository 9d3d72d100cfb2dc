import { hkdfSync, randomBytes } from 'node:crypto';
import { StartupError } from '../../core/basics/startup-error.ts';

const shortestKey = 16;

export function newMasterKey(): string {
  return randomBytes(32).toString('base64url');
}

export function isWeak(masterKey: string): boolean {
  return masterKey.trim().length < shortestKey;
}

/** `source` says where the key came from. */
export function requireStrong(masterKey: string, source: string): void {
  if (!isWeak(masterKey)) return;
  throw new StartupError(
    `${source} must be at least ${shortestKey} characters. \`openssl rand -base64 32\` makes a good one.`,
  );
}

/** The key in a variable, when it is set. */
export function masterKeyFromEnvironment(variable = 'BRAINKIT_KEY'): string | undefined {
  const key = process.env[variable]?.trim();
  if (key) requireStrong(key, variable);
  return key || undefined;
}

/** Each purpose has its own key, so that what one protects is of no use to another. */
export function deriveKey(masterKey: string, purpose: 'values' | 'fingerprint' | 'oauth'): Buffer {
  return Buffer.from(hkdfSync('sha256', masterKey, 'brainkit', purpose, 32));
}

/** What a store keeps to recognise its key. */
export function fingerprintOf(masterKey: string): string {
  return deriveKey(masterKey, 'fingerprint').toString('hex');
}
