// Parsed, an empty object takes twenty times its bytes.
const mostValues = 1_000_000;

/** Whether JSON, or a stream of JSON events, has too many values to parse. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= mostValues) return false;
  let [values, isInString, isEscaped] = [0, false, false];
  for (let index = 0; index < text.length && values <= mostValues; index++) {
    const character = text[index];
    // No string spans a line, so an event with an odd quote hides none of the next one's values.
    if (character === '\n' || character === '\r') {
      [isInString, isEscaped] = [false, false];
      if (text.startsWith('data', index + 1)) values++;
    } else if (isEscaped) isEscaped = false;
    else if (character === '"') isInString = !isInString;
    else if (isInString) isEscaped = character === '\\';
    else if (character === ',' || character === '{' || character === '[') values++;
  }
  return values > mostValues;
}
