import { CST, Lexer } from 'yaml';

// The YAML parser keeps a few objects for each token and line, and for each character inside double quotes.
const mostYamlTokens = 500_000;
const mostQuotedCharacters = 3_000_000;
const mostJsonTokens = 4_000_000;

const tooManyTokens = (limit: number): string => `it has more than ${limit.toLocaleString('en')} tokens`;

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Measures a text with the lexer, which keeps nothing. It stops once no parser could take the text. */
function weigh(text: string): Record<'tokens' | 'quoted' | 'keys', number> {
  const weight = { tokens: 0, quoted: 0, keys: 0 };
  for (const token of new Lexer().lex(text)) {
    if (token === CST.SCALAR) continue;
    weight.tokens += Math.max(1, countLineBreaks(token));
    if (token.startsWith('"')) weight.quoted += token.length;
    if (token === ':') weight.keys++;
    if (weight.tokens > mostJsonTokens) break;
  }
  return weight;
}

/**
 * Reads a text that would take too much memory as YAML, which is possible if it is JSON. Gives undefined for any other
 * text, because only the YAML parser knows where each value is.
 */
export function readIfTooLargeForYaml(text: string): { data: unknown } | undefined {
  if (text.length <= mostYamlTokens) return undefined;
  const { tokens, quoted, keys } = weigh(text);
  if (tokens <= mostYamlTokens && quoted <= mostQuotedCharacters) return undefined;
  if (tokens > mostJsonTokens) throw new Error(`${tooManyTokens(mostJsonTokens)}. Move its text into files`);

  let keysKept = 0;
  let data: unknown;
  try {
    data = JSON.parse(text, (_key, value) => {
      if (value && typeof value === 'object' && !Array.isArray(value)) keysKept += Object.keys(value).length;
      return value;
    });
  } catch (error) {
    if (error instanceof RangeError) throw new Error('it is nested too deeply');
    const excess =
      tokens > mostYamlTokens
        ? tooManyTokens(mostYamlTokens)
        : `it has more than ${mostQuotedCharacters.toLocaleString('en')} characters in double quotes`;
    // The rest of the message quotes the text, which may be a secret.
    const [position = ''] = / at position \d+(?= \(line|$)/.exec(String(error)) ?? [];
    throw new Error(`${excess}, so it must be JSON, and it is not valid JSON${position}`);
  }
  if (keysKept < keys) throw new Error('an object has the same key twice');
  return { data };
}
