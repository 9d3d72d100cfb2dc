import { createHash, randomUUID } from 'node:crypto';
import { EncryptJWT, jwtDecrypt } from 'jose';
import type { Credentials } from '../backend.ts';

export interface Grant {
  credentials: Credentials;
  /** The fingerprint of the client's id. */
  client: string;
}

interface Contents {
  client: { name: string | undefined; redirectUris: string[] };
  code: Grant & { redirectUri: string; challenge: string };
  /** `family` is shared by all the tokens that descend from one code. */
  access: Grant & { family: string };
  refresh: Grant & { family: string };
}

export type Opened<Kind extends keyof Contents> = Contents[Kind] & { jti: string; exp: number };

export const lifetimeSeconds = { client: 100 * 365 * 86_400, code: 60, access: 3600, refresh: 30 * 86_400 };

export function fingerprint(clientId: string): string {
  return createHash('sha256').update(clientId).digest('base64url');
}

export function looksSealed(token: string): boolean {
  return token.split('.').length === 5;
}

// The last character of base64 has spare bits, so an altered token could otherwise decode to the same bytes.
function isCanonical(token: string): boolean {
  return token.split('.').every((part) => Buffer.from(part, 'base64url').toString('base64url') === part);
}

/** Puts state into the tokens themselves, encrypted, so that the server stores none. */
export class Sealer {
  constructor(
    private readonly key: Uint8Array,
    private readonly audience: string,
    private readonly now: () => Date,
  ) {}

  seal<Kind extends keyof Contents>(kind: Kind, contents: Contents[Kind]): Promise<string> {
    return new EncryptJWT({ ...contents })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM', typ: kind })
      .setAudience(this.audience)
      .setJti(randomUUID())
      .setExpirationTime(Math.floor(this.now().getTime() / 1000) + lifetimeSeconds[kind])
      .encrypt(this.key);
  }

  /** Undefined for a token that is altered, expired, of another kind or for another audience. */
  async open<Kind extends keyof Contents>(kind: Kind, token: unknown): Promise<Opened<Kind> | undefined> {
    if (typeof token !== 'string' || !isCanonical(token)) return undefined;
    const checks = {
      typ: kind,
      audience: this.audience,
      currentDate: this.now(),
      keyManagementAlgorithms: ['dir'],
      contentEncryptionAlgorithms: ['A256GCM'],
    };
    return jwtDecrypt<Opened<Kind>>(token, this.key, checks).then(
      ({ payload }) => payload,
      () => undefined,
    );
  }
}
