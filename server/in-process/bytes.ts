import { strFromU8, strToU8, unzlibSync } from 'fflate';

const asLatin1 = true;
// By default a decoder drops a leading U+FEFF, which here is part of the value.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, asLatin1));
export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => strToU8(atob(text), asLatin1);
export const textOf = (bytes: Uint8Array): string => utf8.decode(bytes);

/** The bytes that the build compressed, and wrote in base64. */
export async function unpack(packed: string): Promise<Uint8Array> {
  const compressed = fromBase64(packed);
  // The platform's own is several times as quick, but Jest's jsdom hides it.
  if (typeof DecompressionStream === 'undefined') return unzlibSync(compressed);
  const stream = new Response(compressed).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
