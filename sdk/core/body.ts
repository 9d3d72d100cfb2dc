export const megabyte = 2 ** 20;
export const errorLimitMb = 1;
export const successLimitMb = 256;

export interface TextReader {
  /** The next piece of the body, or undefined at its end. */
  read(): Promise<string | undefined>;
  /** Stops a body whose `fetch` ignores the request's signal. */
  cancel(): void;
}

function wholeTextReader(response: Response): TextReader {
  let isRead = false;
  return {
    async read(): Promise<string | undefined> {
      if (isRead) return undefined;
      isRead = true;
      return response.text();
    },
    cancel(): void {},
  };
}

/** Reads a body as it arrives. React Native and Jest's jsdom cannot, so there it comes in one piece. */
export function textReader(response: Response): TextReader {
  if (!response.body?.getReader || typeof TextDecoder === 'undefined') return wholeTextReader(response);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  return {
    async read(): Promise<string | undefined> {
      const { done, value } = await reader.read();
      return done ? undefined : decoder.decode(value, { stream: true });
    },
    cancel(): void {
      // Only after the abort that goes with it has taken effect: happy-dom throws if data reaches a cancelled body.
      setTimeout(() => reader.cancel().catch(() => {}));
    },
  };
}

/** The whole text, or undefined as soon as it passes the limit. */
export async function readText(reader: TextReader, limitMb: number): Promise<string | undefined> {
  let text = '';
  while (text.length <= limitMb * megabyte) {
    const piece = await reader.read();
    if (piece === undefined) return text;
    text += piece;
  }
  return undefined;
}
