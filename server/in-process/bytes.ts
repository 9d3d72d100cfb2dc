import { strFromU8, strToU8 } from 'fflate';

const asLatin1 = true;
// By default a decoder drops a leading U+FEFF, which here is part of the value.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, asLatin1));
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), asLatin1);
export const textOf = (bytes: Uint8Array): string => utf8.decode(bytes);
