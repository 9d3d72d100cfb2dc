import { keysOf } from '../../../../openapi/lib/operations.ts';
import { isRecord, type Values } from '../../../../sdk/core/values.ts';
import type { StreamPart } from '../../../core/handlers.ts';
import type { JobCall } from '../calls.ts';
import type { Probe } from '../probe.ts';
import { differ, type Effects, effectsOf } from './effects.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

/** A field that no response has, and that a job may yet look for. */
interface Decoy {
  call: JobCall;
  advice: string;
}

/** No job looks for it. It marks an object that is passed on whole, and a run with it alone shows what is only chance. */
const control = 'brainkitControl';

function otherSpelling(name: string): string {
  return name.includes('_')
    ? name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase())
    : name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Adds decoys to the responses, and keeps a list of all that it could have added. */
class Decoys {
  readonly seen = new Map<string, Decoy>();

  /** `readsWholeDocuments` if the job fetches a text that a list lacks. */
  constructor(private readonly readsWholeDocuments: boolean) {}

  probe(isChosen: (name: string) => boolean): Probe {
    const editBody = (value: unknown, call: JobCall): unknown => this.#added(value, call, isChosen);
    return {
      editBody,
      async *editEvents(events, call): AsyncIterable<StreamPart> {
        for await (const event of events) yield editBody(event, call) as StreamPart;
      },
    };
  }

  #added(value: unknown, call: JobCall, isChosen: (name: string) => boolean): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#added(item, call, isChosen));
    if (!isRecord(value)) return value;
    const decoys: Values = {};
    const offer = (name: string, decoy: unknown, advice: string): void => {
      if (name in value) return;
      decoys[control] = true;
      if (!this.seen.has(name)) this.seen.set(name, { call, advice });
      if (isChosen(name)) decoys[name] = decoy;
    };
    const fields = Object.entries(value).map(([name, inner]) => [name, this.#added(inner, call, isChosen)] as const);
    // A map's keys are users' text, so only the spec's own names get a decoy.
    for (const [name, inner] of fields)
      if (keysOf(call.contract.spec).has(name)) offer(otherSpelling(name), inner, `It is ${name}`);
    if ('urlId' in value && 'title' in value && !this.readsWholeDocuments) {
      offer('text', 'The whole text', 'Only getDocument gives it');
    }
    return { ...Object.fromEntries(fields), ...decoys };
  }
}

/** If the job does something else when a response has a field more, then it looks for that field. */
export async function misreadField({ first, reference, runWith }: Evidence): Promise<SweepWarning[]> {
  const decoys = new Decoys(reference.calls.some(({ operation }) => operation.operationId === 'getDocument'));
  const isPassedOn = (name: string, owner: Values): boolean =>
    control in owner && (name === control || decoys.seen.has(name));
  const effectsWith = async (names?: string[]): Promise<Effects> =>
    effectsOf(await runWith(decoys.probe((name) => names?.includes(name) ?? true)), isPassedOn);
  const expected = effectsOf(reference);
  const alike = [expected, effectsOf(first)];
  const differs = (effects: Effects): boolean => differ(effects, expected, alike);

  const withAll = await effectsWith();
  if (!differs(withAll)) return [];
  alike.push(await effectsWith([]));
  if (!differs(withAll)) return [];
  let suspects = [...decoys.seen.keys()];
  while (suspects.length > 1) {
    const half = suspects.slice(0, suspects.length / 2);
    suspects = differs(await effectsWith(half)) ? half : suspects.slice(half.length);
  }
  const [name = ''] = suspects;
  const culprit = differs(await effectsWith(suspects)) ? decoys.seen.get(name) : undefined;
  return warn(
    'misread-field',
    culprit?.call,
    `has no ${name} in its response, where the job looks for it. ${culprit?.advice}`,
  );
}

// Prose about code says "is undefined", or quotes an error such as "Cannot read property 'id' of undefined".
const placeholderPattern =
  /(?<!\b(?:is|properties of|property '\S{1,80}' of) )\b(undefined|NaN)\b|\[object (Object|Promise)]/g;
const placeholders = (json: string): string[] => json.replace(/\\[nrt]/g, ' ').match(placeholderPattern) ?? [];

/** What JavaScript makes of a missing value, in a text or a sum. */
export function placeholder({ reference: { calls, result = '' }, seeded }: Evidence): SweepWarning[] {
  const stored = new Set(placeholders(JSON.stringify(seeded)));
  const newIn = (text: string): string | undefined => placeholders(text).find((word) => !stored.has(word));
  const advice = 'The job may have read a field that is not there';
  const call = calls.find(({ request }) => newIn(request));
  if (call) return warn('misread-field', call, `was sent "${newIn(call.request)}". ${advice}`);
  const message = `The job's result holds "${newIn(result)}". ${advice}`;
  return newIn(result) ? [{ kind: 'misread-field', operationId: null, message }] : [];
}
