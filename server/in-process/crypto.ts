import { gcm } from '@noble/ciphers/aes.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Sha256 } from '../core/basics/ids.ts';
import type { Encryption } from '../core/runtime.ts';
import { fromBase64, textOf, toBase64 } from './bytes.ts';

// The core hashes and encrypts synchronously, which Web Crypto cannot.

export const sha256: Sha256 = (text) => bytesToHex(digest(utf8ToBytes(text)));

// The build seals the demo data, so the key cannot be a secret. The database never leaves this thread's memory.
const key = new Uint8Array(32);
const cipher = managedNonce(gcm);

/** In the reference server's format, because some limits count a value as it is stored. */
export const vault: Encryption = {
  seal: (value) => toBase64(cipher(key).encrypt(utf8ToBytes(value))),
  open: (sealed) => textOf(cipher(key).decrypt(fromBase64(sealed))),
};
