import { invalidField, isRefusal } from '../basics/errors.ts';
import { megabyte } from '../bodies/budget.ts';
import { type BodySource, unsupportedEncoding } from '../bodies/read-json.ts';

type YieldToEventLoop = BodySource['yieldToEventLoop'];

const compressions = new Map<string, CompressionFormat>([
  ['gzip', 'gzip'],
  ['x-gzip', 'gzip'],
  ['deflate', 'deflate'],
]);

async function decodedStream(request: Request, encoding: string): Promise<ReadableStream<Uint8Array>> {
  // Firefox has no `Request.body`.
  const sent = request.body ?? (await request.blob()).stream();
  if (encoding === 'identity') return sent;
  const format = compressions.get(encoding);
  if (!format) throw unsupportedEncoding();
  return sent.pipeThrough(new DecompressionStream(format));
}

/** A body that was made in this process comes as one chunk, however large. Other requests are served between its parts. */
async function* partsOf(chunk: Uint8Array, yieldToEventLoop: YieldToEventLoop): AsyncIterable<Uint8Array> {
  for (let start = 0; start < chunk.length; start += megabyte) {
    if (chunk.length > megabyte) await yieldToEventLoop();
    yield chunk.subarray(start, start + megabyte);
  }
}

async function* chunksOf(
  request: Request,
  encoding: string,
  yieldToEventLoop: YieldToEventLoop,
): AsyncIterable<Uint8Array> {
  const reader = (await decodedStream(request, encoding)).getReader();
  const cancel = (): void => void reader.cancel().catch(() => {});
  request.signal.addEventListener('abort', cancel);
  try {
    while (!request.signal.aborted) {
      const { done, value } = await reader.read();
      if (done) break;
      yield* partsOf(value, yieldToEventLoop);
    }
    if (request.signal.aborted) throw invalidField('body', 'was cut short', 'incomplete');
  } catch (error) {
    throw isRefusal(error) ? error : invalidField('body', 'is not valid JSON', 'syntax');
  } finally {
    request.signal.removeEventListener('abort', cancel);
    cancel();
  }
}

/** Undefined when the request has no body. */
export function bodySourceOf(request: Request, yieldToEventLoop: YieldToEventLoop): BodySource | undefined {
  if (request.body === null) return undefined;
  const encoding = request.headers.get('content-encoding')?.toLowerCase() || 'identity';
  const length = request.headers.get('content-length');
  return {
    contentType: request.headers.get('content-type') ?? undefined,
    knownBytes: encoding === 'identity' && length ? Number(length) : undefined,
    chunks: () => chunksOf(request, encoding, yieldToEventLoop),
    yieldToEventLoop,
    clientGone: () => request.signal,
  };
}
