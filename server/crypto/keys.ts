import { hkdfSync, randomBytes } from 'node:crypto';
import { StartupError } from '../startup-error.ts';

const shortestKey = 16;

export function newMasterKey(): string {
  return randomBytes(32).toString('base64url');
}

/** `BRAINKIT_KEY`, when it is set. */
export function masterKeyFromEnvironment(): string | undefined {
  const key = process.env.BRAINKIT_KEY?.trim();
  if (key && key.length < shortestKey) {
    throw new StartupError(
      `BRAINKIT_KEY must be at least ${shortestKey} characters. \`openssl rand -base64 32\` makes a good one.`,
    );
  }
  return key || undefined;
}

/** Each purpose has its own key, so that what one protects is of no use to another. */
export function deriveKey(masterKey: string, purpose: 'values' | 'fingerprint' | 'oauth'): Buffer {
  return Buffer.from(hkdfSync('sha256', masterKey, 'brainkit', purpose, 32));
}
