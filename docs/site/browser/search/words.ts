import { stemmer } from 'stemmer';

// What a question is built from, whatever it is about.
const stopWords = new Set(
  `a about after also am an and any are as at available be between but by can could did do does each existing for from has have how i if
  in instead into is it its just me getting my need of on or our please possible put s specific should so some t that the their them
  there these they this to two use using via want was way we what when where which why
  will with would you your`.split(/\s+/),
);

/** Splits names as well as sentences, so that "mcp server" finds `updateMcpServer`. "Next.js" stays one word. */
function tokenize(text: string): string[] {
  return (
    text
      .replace(/\.(?=js\b)/g, '')
      .replace(/\blog in\b/gi, 'login')
      .replace(/\b(?:GitHub|JavaScript|TypeScript|PostgreSQL|OpenAPI|TanStack|MkDocs)/g, (name) => name.toLowerCase())
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function wordsOf(text: string): string[] {
  return tokenize(text)
    .map((word) => word.toLowerCase())
    .filter((word) => !stopWords.has(word));
}

export const stemsOf = (text: string): string[] => wordsOf(text).map(stemmer);
