import { fieldsOf } from '../../../../sdk/core/values.ts';
import type { StreamPart } from '../../../core/handlers.ts';
import { isSentAgain } from '../calls.ts';
import type { Probe } from '../probe.ts';
import type { RunRecord } from '../run.ts';
import { unfinishedText } from '../trials.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

const [progressText, wideText] = ['StillSearching', '€'];

/** All that a job passed on, to the server or to its caller. */
const outputOf = ({ calls, result }: RunRecord): string => [...calls.map(({ request }) => request), result].join();

async function* withFurtherEvents(events: AsyncIterable<StreamPart>): AsyncIterable<StreamPart> {
  let hasContent = false;
  for await (const event of events) {
    if (!hasContent && fieldsOf(event).type === 'content') {
      hasContent = true;
      yield* [
        { type: 'progress', content: progressText },
        { type: 'content', content: wideText },
      ];
    }
    yield event;
  }
}

function cutInsideCharacters(chunk: Uint8Array, controller: TransformStreamDefaultController<Uint8Array>): void {
  const cut = chunk.findIndex((byte) => byte > 0x7f) + 1;
  for (const piece of [chunk.subarray(0, cut), chunk.subarray(cut)]) if (piece.length > 0) controller.enqueue(piece);
}

const awkwardStream: Probe = {
  editEvents: withFurtherEvents,
  editResponse: (response) =>
    response.body && response.headers.get('content-type')?.includes('event-stream')
      ? new Response(response.body.pipeThrough(new TransformStream({ transform: cutInsideCharacters })), response)
      : response,
};

export async function garbledAnswer({ reference, runWith }: Evidence): Promise<SweepWarning[]> {
  const stream = reference.calls.find(({ isStream }) => isStream);
  if (!stream) return [];
  const output = outputOf(await runWith(awkwardStream));
  if (output.includes('\ufffd') && !outputOf(reference).includes('\ufffd')) {
    return warn('misread-stream', stream, 'had a character split over two chunks, which were decoded apart');
  }
  const isMixed = output.includes(progressText + wideText);
  return isMixed ? warn('misread-stream', stream, 'had a progress event, whose text became part of the answer') : [];
}

/** A stream ended early, and the job asked again without dropping the text that it had. */
export function keptFailedAnswer(run: RunRecord): SweepWarning[] {
  const [hit] = run.hits;
  // As a value of its own, it has not been mixed into the answer.
  const isKept =
    hit && isSentAgain(hit, run.calls) && run.result?.replaceAll(`"${unfinishedText}"`, '').includes(unfinishedText);
  return isKept ? warn('misread-stream', hit, 'was asked again, and the text of the failed attempt was kept') : [];
}
