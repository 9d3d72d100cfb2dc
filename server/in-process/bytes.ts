import { strFromU8, strToU8, unzlibSync } from 'fflate';

const asLatin1 = true;
// By default a decoder drops a leading U+FEFF, which here is part of the value.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, asLatin1));
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), asLatin1);
export const textOf = (bytes: Uint8Array): string => utf8.decode(bytes);

/**
 * The bytes that the build compressed, and wrote in base64. Node's own zlib is several times as quick at a start.
 * `DecompressionStream` is quick too, but never ends if a test has faked `process.nextTick`.
 */
export function unpack(packed: string): Uint8Array {
  const node: Partial<NodeJS.Process> | undefined = globalThis.process;
  const inflate = node?.getBuiltinModule?.('node:zlib').inflateSync ?? unzlibSync;
  // SQLite takes no Buffer.
  return new Uint8Array(inflate(fromBase64(packed)));
}
