import { at, type Values } from '../../../engine/http/json.ts';
import { Facts, type Origin } from '../../../engine/model/facts.ts';
import { judge } from '../../../engine/model/judging.ts';
import type { Context, TokenName } from '../builders.ts';
import type { RuleId } from '../rules.ts';
import { isSameValue, sideBySide } from './equality.ts';

// A model of what the vendor's texts promise. It shares no code with the reference server.

export interface Step extends Origin {
  rule: RuleId;
}

/** `open` when the texts do not say whether it is still there. */
export type State = 'live' | 'trashed' | 'gone' | 'open';

export class Thing {
  readonly facts = new Facts(isSameValue);
  state: State = 'live';
  /** What its last read gave. */
  shown: unknown;
  /** The last write to it, until a read has shown its result. */
  pending: Step | undefined;
  /** The write that deleted it. */
  endedBy: Step | undefined;

  constructor(
    readonly noun: 'document' | 'collection' | 'catalog',
    readonly id: string,
  ) {}
}

export class Document extends Thing {
  /** The last parent that it is known to have had. */
  parent: Document | undefined;
  urlId = '';
  slug = '';

  constructor(id: string) {
    super('document', id);
  }
}

export interface CatalogFile {
  url: string;
  title: string;
  content: string;
}

export class Catalog extends Thing {
  /** Undefined until the run has synced it. */
  files: CatalogFile[] | undefined;
  /** Earlier versions, and files that a sync has removed. */
  formerFiles: CatalogFile[] = [];

  constructor(id: string) {
    super('catalog', id);
  }
}

export interface Conversation {
  id: string;
  questions: string[];
  /** The last one. */
  answer: string;
  /** A tool gives an answer inside JSON of its own. */
  isStreamed: boolean;
}

const trackedFields = {
  document: 'id title text collectionId parentDocumentId publishedAt template fullWidth siteEnabled createdAt',
  collection: 'id name description icon color permission sharing siteEnabled createdAt',
  catalog: 'id name source slug configurations contentCount createdAt',
};

/** Such as `updateDocument (text, publish: false)`. It holds nothing that differs from run to run. */
export function stepName(operationId: string, fields: Values): string {
  const parts = Object.entries(fields).flatMap(([name, value]) => {
    const isPlain = typeof value === 'boolean' || typeof value === 'number' || value === null || value === '';
    const isChoice = /^(sort|sortBy|sortOrder|direction|permission|dateFilter|status|source|feedback)$/.test(name);
    return value === undefined ? [] : [isPlain || isChoice ? `${name}: ${value === '' ? 'empty' : value}` : name];
  });
  return parts.length > 0 ? `${operationId} (${parts.join(', ')})` : operationId;
}

/** A create that answers with some other object must not lead a plan to write into it. */
export function requireOwn(t: Context, operationId: string, isOwn: boolean): void {
  t.requires(isOwn, `its set-up failed: ${operationId} answered with another object than the one that was sent`);
}

/** The things that one plan has made, as they should now be. */
export class World {
  readonly collections: Thing[] = [];
  readonly documents: Document[] = [];
  readonly catalogs: Catalog[] = [];
  readonly conversations: Conversation[] = [];
  /** What a change to any other object is blamed on. */
  lastStep = 'the set-up';
  /** The rule that such a change breaks. */
  lossRule: RuleId = 'brainfish.data.kept';
  /** The rule that a document breaks which the run did not put in its collection, if it is not the list's. */
  strangerRule: RuleId | undefined;
  /** The vendor does not say whether a list holds drafts, but one that holds some must hold all. */
  listsDrafts = false;
  /** Nor does it say whether a soft-deleted document can then be deleted for good, but all must be alike in that. */
  reachesTrash = false;
  readonly #shownFields = new Set<string>();

  constructor(
    readonly t: Context,
    readonly caller: { as?: TokenName } = {},
  ) {}

  /** Notes a write to a thing, and gives the step that its checks are named after. */
  begin(thing: Thing | undefined, rule: RuleId, step: string): Step {
    this.lastStep = step;
    if (thing) thing.pending = { rule, step };
    return { rule, step };
  }

  /** An object's fields, as the model names them. A field that this view has shown before and now lacks is null. */
  fieldsIn(view: string, { noun }: Thing, shown: unknown): Values {
    const entries = trackedFields[noun].split(' ').map((field): [string, unknown] => {
      const [key, value] = [`${noun} ${view} ${field}`, at(shown, field)];
      if (value !== undefined) this.#shownFields.add(key);
      const known = value === undefined && this.#shownFields.has(key) ? null : value;
      return field === 'publishedAt' ? ['isPublished', known === undefined ? known : known !== null] : [field, known];
    });
    return Object.fromEntries(entries);
  }

  /** Judges a write's own response, or a row of a list. Neither proves what is stored. */
  judgeView(view: string, rule: RuleId, step: string, thing: Thing, shown: unknown): void {
    for (const { field, holds, expected, actual, promisedBy } of thing.facts.compare(
      this.fieldsIn(view, thing, shown),
    )) {
      const cause = `${promisedBy?.step ?? step}: ${field}`;
      // A read has not confirmed the value, so the write that named it is at fault.
      judge(this.t, promisedBy?.rule ?? rule, `${step}: ${field} in ${view}`, holds, {
        ...sideBySide(expected, actual),
        cause,
      });
    }
  }

  /** Judges a read of the thing: what a write named has changed, and nothing else has. Gives what to adopt. */
  judgeStored(thing: Thing, shown: unknown): Values {
    const { t } = this;
    const fields = this.fieldsIn('a read', thing, shown);
    for (const { field, holds, expected, actual, promisedBy } of thing.facts.compare(fields)) {
      const mismatch = sideBySide(expected, actual);
      if (!promisedBy) this.judgeKept(thing, field, holds, mismatch);
      else
        judge(t, promisedBy.rule, `${promisedBy.step}: ${field}`, holds, {
          ...mismatch,
          cause: `${promisedBy.step}: ${field}`,
        });
      if (promisedBy && field === 'text' && holds)
        judge(t, 'brainfish.documents.verbatim', `${promisedBy.step}: text`, expected === actual, mismatch);
    }
    for (const [field, { step }] of thing.facts.promised()) {
      const mismatch = { expected: 'the field', actual: 'none', cause: `no ${field}` };
      judge(t, 'brainfish.responses.echo', `${step}: ${field}`, fields[field] !== undefined, mismatch);
    }
    return fields;
  }

  judgeKept(thing: Thing, field: string, holds: boolean, mismatch: { expected: unknown; actual: unknown }): void {
    const { pending, noun } = thing;
    const name = pending ? `${pending.step}: ${field}` : `${field} of a ${noun}, after ${this.lastStep}`;
    const rules = new Set([this.lossRule, ...(pending ? [pending.rule] : [])]);
    judge(this.t, [...rules], name, holds, { ...mismatch, cause: name, isLoss: true });
  }
}
