import { at, textAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess, type Reply, statusAndBody } from '../../../engine/http/messages.ts';
import { attempt, judge, settled } from '../../../engine/model/judging.ts';
import type { Document, Step, Thing, World } from './world.ts';

const readers = { document: 'getDocument', collection: 'getCollection', catalog: 'getCatalog' };

/** A soft delete may leave a document readable, if the read says that it is deleted or has no way to say so. */
function showsEnd({ state }: Thing, reply: Reply): boolean {
  return (
    reply.status === 404 || (state === 'trashed' && isSuccess(reply) && at(reply.json, 'data', 'deletedAt') !== null)
  );
}

function judgeRead(world: World, thing: Thing, reply: Reply): Values | undefined {
  const { t } = world;
  const { noun, pending, endedBy } = thing;
  const actual = statusAndBody(reply);
  if (endedBy) {
    const name = `${endedBy.step}: a read of the ${noun}`;
    judge(t, endedBy.rule, name, showsEnd(thing, reply), { expected: '404', actual, cause: endedBy.step });
    return undefined;
  }
  if (isSuccess(reply)) return world.judgeStored(thing, at(reply.json, 'data'));
  // Whatever was never read may be slow to show, and has not been lost.
  const [[, creation] = []] = thing.facts.promised().filter(([field]) => field === 'id');
  const mismatch = { expected: `the ${noun}`, actual, cause: `a ${noun} cannot be read` };
  if (creation || reply.status !== 404)
    judge(t, creation?.rule ?? pending?.rule ?? world.lossRule, `a read of a ${noun}`, false, mismatch);
  else world.judgeKept(thing, 'existence', false, mismatch);
  return undefined;
}

/** For the response to an edit. A time with no fraction may stay the same for a second or two. */
export function judgeUpdatedAt({ t }: World, { step }: Step, { noun, shown }: Thing, body: unknown): void {
  const [before, after, now] = [
    textAt(shown, 'updatedAt'),
    textAt(body, 'data', 'updatedAt'),
    textAt(body, 'timestamp'),
  ];
  if (!before || !after || !now) return;
  const leastAgeMs = Date.parse(before) % 1000 === 0 ? 2000 : 20;
  if (Date.parse(now) - Date.parse(before) < leastAgeMs) return;
  const mismatch = { expected: `a time after ${before}`, actual: after, cause: 'updatedAt stays' };
  judge(t, `brainfish.${noun}s.update`, `${step}: updatedAt`, Date.parse(after) !== Date.parse(before), mismatch);
}

export function noteAddress(document: Document, shown: unknown): void {
  document.urlId = textAt(shown, 'urlId') ?? document.urlId;
  document.slug = textAt(shown, 'url')?.split('/').at(-1) ?? document.slug;
}

/** Reads a thing and compares it with the model, which then takes what is stored for the truth. */
export async function readBack(world: World, thing: Thing): Promise<void> {
  if (thing.state === 'open') return;
  const { t, caller } = world;
  const rule = (thing.endedBy ?? thing.pending)?.rule ?? world.lossRule;
  await attempt(t, rule, `a read of a ${thing.noun}`, async () => {
    const { reply, fields } = await settled(t, async () => {
      const answer = await t.send({ operationId: readers[thing.noun], args: { id: thing.id }, ...caller });
      return { reply: answer, fields: judgeRead(world, thing, answer) };
    });
    if (t.isStaged) return;
    if (fields) thing.facts.adopt(fields);
    else if (!thing.endedBy || !showsEnd(thing, reply)) thing.state = 'open';
    if (fields) thing.shown = at(reply.json, 'data');
  });
  thing.pending = undefined;
}

/** Reads back everything that should still be there, or just these things. */
export async function audit(world: World, things?: Thing[]): Promise<void> {
  const all = [...world.documents, ...world.collections, ...world.catalogs].filter(({ state }) => state === 'live');
  for (const thing of things ?? all) await readBack(world, thing);
}
