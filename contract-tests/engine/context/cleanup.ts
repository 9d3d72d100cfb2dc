import type { Call } from '../checks/call.ts';
import type { ContractOperation } from '../checks/contract.ts';
import { ownerOf, type ResourceKind } from '../checks/dialect.ts';
import type { Inputs } from '../checks/inputs.ts';
import { textAt, type Values } from '../http/json.ts';
import { isSuccess, type Reply } from '../http/messages.ts';
import { type Caller, Contents } from './contents.ts';

export type Undo = () => Promise<unknown>;

/** A list on the target that may hold resources that the run created. */
interface Place {
  kind: ResourceKind;
  listArguments: Values;
  caller: Caller;
  /** Creates that got no answer, and may land at any time. */
  unanswered: number;
  /** A create succeeded, or answered a 5xx, which a gateway also does when its request has landed. */
  mayHoldSome: boolean;
}

export interface Made {
  place: Place;
  removeArguments: Values;
  description: string;
}

/** What a run has made on the target. It removes only what bears a name that the run gave. */
export class Cleanup {
  readonly #made = new Map<string, Made>();
  readonly #places = new Map<string, Place>();
  readonly #borrowedNames = new Set<string>();
  readonly #left = new Set<string>();
  readonly #lastSteps: Undo[] = [];
  readonly #contents: Contents;

  constructor(
    private readonly prefix: string,
    private readonly inputs: Inputs,
  ) {
    this.#contents = new Contents(prefix);
  }

  get made(): Made[] {
    return [...this.#made.values()];
  }

  isOwn(noun: string, name: unknown): boolean {
    return typeof name === 'string' && (name.includes(this.prefix) || this.#borrowedNames.has(`${noun} ${name}`));
  }

  /** Counts a name without the prefix as the run's own. The caller has seen that nothing there has it. */
  borrowName(noun: string, name: string): void {
    this.#borrowedNames.add(`${noun} ${name}`);
  }

  /** Records something that no route removes. */
  leave(description: string): void {
    this.#left.add(description);
  }

  /** Runs once, when the run ends. */
  atEnd(step: Undo): void {
    this.#lastSteps.push(step);
  }

  observeNoAnswer(operation: ContractOperation, call: Call, caller: Caller): void {
    const place = this.#placeOf(operation, call, caller);
    if (place) place.unanswered += 1;
  }

  observe(operation: ContractOperation, call: Call, reply: Reply, caller: Caller): void {
    const place = this.#placeOf(operation, call, caller);
    if (place) place.mayHoldSome ||= isSuccess(reply) || reply.status >= 500;
    if (!isSuccess(reply)) return;
    const permanent = operation.dialect.permanentResult?.(operation, reply);
    if (permanent) this.leave(permanent);
    if (operation.dialect.contents) this.#contents.observe(operation.dialect.contents, call, reply, caller);
    for (const [key, { place: madeIn, removeArguments }] of this.#made) {
      const isSameThing = Object.entries(removeArguments).every(([name, value]) => call.args[name] === value);
      if (madeIn.kind.remove === call.operationId && isSameThing) this.#made.delete(key);
    }
    const item = place?.kind.itemIn(reply.json);
    if (place && !this.#record(place, item)) {
      this.leave(`${place.kind.noun} ${textAt(item, 'id')}, which a create gave without this run's prefix`);
    }
  }

  /** Whatever this fails to delete stays on record, for `sweep` to try again and to list. */
  async remove(things: Made[]): Promise<void> {
    for (const [key, thing] of this.#made) {
      if (!things.includes(thing)) continue;
      const { remove, goneStatuses = [] } = thing.place.kind;
      const reply = await thing.place.caller(remove, thing.removeArguments);
      if (reply && (isSuccess(reply) || [404, ...goneStatuses].includes(reply.status))) this.#made.delete(key);
    }
  }

  /** Deletes every recorded resource, and any other that the target lists under one of the run's names. */
  async sweep(): Promise<void> {
    await this.remove(this.made);
    await this.#recordListed();
    for (const place of this.#places.values()) {
      const found = this.made.filter((thing) => thing.place === place).length;
      if (place.unanswered > found) this.#leavePossibly(place, 'a create got no answer, and may yet land');
    }
    if (this.#made.size > 0) {
      await this.remove(this.made);
      await this.#recordListed();
    }
    for (const step of this.#lastSteps.splice(0)) await step();
    for (const survivor of await this.#contents.removeSurvivors()) this.leave(survivor);
  }

  leftovers(): string[] {
    return [...this.made.map(({ description }) => description), ...this.#left];
  }

  #placeOf({ dialect }: ContractOperation, { operationId, args, as }: Call, caller: Caller): Place | undefined {
    const kind = dialect.resources?.find(({ create }) => create === operationId);
    const listArguments = kind?.listArguments(args, this.inputs);
    if (!kind || !listArguments) return undefined;
    const key = JSON.stringify([kind.list, listArguments, ownerOf(dialect, as)]);
    const place = this.#places.get(key) ?? { kind, listArguments, caller, unanswered: 0, mayHoldSome: false };
    this.#places.set(key, place);
    return place;
  }

  #leavePossibly({ kind }: Place, reason: string): void {
    this.leave(`possibly ${kind.noun}s named ${this.prefix}-*: ${reason}`);
  }

  async #recordListed(): Promise<void> {
    for (const place of this.#places.values()) {
      const reply = await place.caller(place.kind.list, place.listArguments);
      if (reply && !isSuccess(reply) && place.mayHoldSome)
        this.#leavePossibly(place, `the list that would show them answered ${reply.status}`);
      for (const item of place.kind.itemsIn(reply?.json)) this.#record(place, item);
    }
  }

  #record(place: Place, item: unknown): boolean {
    const { kind, listArguments } = place;
    const name = textAt(item, kind.nameField);
    const removeArguments = kind.removeArguments(item, listArguments);
    const isOwn = [name, kind.markField && textAt(item, kind.markField)].some((text) => this.isOwn(kind.noun, text));
    if (!isOwn || Object.values(removeArguments).includes(undefined)) return false;
    const description = `${kind.noun} ${textAt(item, 'id') ?? ''} (${name})`;
    this.#made.set(JSON.stringify([kind.remove, removeArguments]), { place, removeArguments, description });
    return true;
  }
}
