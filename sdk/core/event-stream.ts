/**
 * Gives a function that takes each chunk of server-sent events, and returns the data of the events that it completes.
 * A general parser would be a sixth of the SDK's size, for fields that no operation uses.
 */
export function eventDataReader(): (chunk: string) => string[] {
  let partialLine = '';
  let endedInCr = false;
  let data: string[] = [];
  return (chunk) => {
    const lines = (endedInCr ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedInCr = chunk.endsWith('\r');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() ?? '';
    const events: string[] = [];
    for (const line of lines) {
      if (line.startsWith('data:')) data.push(line.slice(5));
      if (line) continue;
      events.push(data.join('\n').trim());
      data = [];
    }
    // Data that is no JSON object, such as a keep-alive, is none of our events.
    return events.filter((text) => text[0] === '{');
  };
}
