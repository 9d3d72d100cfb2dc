import type { Call, Values } from './call.ts';
import { at, type Reply } from './http.ts';

/** Calls an operation in the way that made the thing. */
export type Caller = (operationId: string, args: Values) => Promise<Reply>;

interface Kind {
  noun: string;
  create: string;
  list: string;
  remove: string;
  idArgument: string;
  nameField: string;
}

export interface Belonging {
  kind: Kind;
  id: string;
  name: string;
  caller: Caller;
}

function kind(noun: string, idArgument: string, nameField: string): Kind {
  return {
    noun: noun.toLowerCase(),
    create: `create${noun}`,
    list: `list${noun}s`,
    remove: `delete${noun}`,
    idArgument,
    nameField,
  };
}

// Whatever else the suite makes lives inside one of these, and goes with it.
const kinds = [
  kind('Orchestration', 'orchestration_id', 'name'),
  kind('Agent', 'agent_id', 'title'),
  kind('Collection', 'id', 'name'),
];

function kindMadeBy(operationId: string): Kind | undefined {
  return kinds.find(({ create }) => create === operationId);
}

/** What a run has made on the target. It deletes only what bears the run's own prefix. */
export class Belongings {
  readonly #held = new Map<string, Belonging>();
  readonly #tried = new Map<Kind, { caller: Caller; listArguments: Values }>();
  readonly #unanswered = new Map<Kind, number>();
  readonly #possiblyMade = new Set<Kind>();
  readonly #left = new Set<string>();

  constructor(private readonly prefix: string) {}

  get held(): Belonging[] {
    return [...this.#held.values()];
  }

  /** Records something that no route removes. */
  leave(description: string): void {
    this.#left.add(description);
  }

  leaveCatalog(id: unknown, name: unknown): void {
    this.leave(`catalog ${id} (${name}), since no route deletes a catalog`);
  }

  /** Called before a request goes out, because a create may land although its answer is lost. */
  expect({ operationId }: Call, caller: Caller, groupId: string | undefined): void {
    const made = kindMadeBy(operationId);
    const listArguments = made?.noun === 'collection' ? { limit: 100 } : { group_id: groupId };
    if (made) this.#tried.set(made, { caller, listArguments });
  }

  observeNoAnswer({ operationId }: Call): void {
    const made = kindMadeBy(operationId);
    if (made) this.#unanswered.set(made, (this.#unanswered.get(made) ?? 0) + 1);
  }

  observe({ operationId, args }: Call, { status, json }: Reply, caller: Caller): void {
    const made = kindMadeBy(operationId);
    // A create that answers 5xx, as a gateway's timeout does, may have landed too.
    if (made && (status < 300 || status >= 500)) this.#possiblyMade.add(made);
    if (status >= 300) return;
    if (operationId === 'createCatalog') this.leaveCatalog(at(json, 'data', 'id'), at(json, 'data', 'name'));
    const removed = kinds.find(({ remove }) => remove === operationId);
    if (removed) this.#held.delete(String(args[removed.idArgument]));
    const item = at(json, 'data') ?? json;
    if (made && !this.#hold(made, item, caller)) {
      this.leave(`${made.noun} ${at(item, 'id')}, which a create gave without this run's prefix`);
    }
  }

  /** Whatever this fails to delete stays held, for `sweep` to try again and to list. */
  async remove(belongings: Belonging[]): Promise<void> {
    for (const { kind, id, caller } of belongings) {
      const { status } = await caller(kind.remove, { [kind.idArgument]: id });
      if (status < 300 || status === 404) this.#held.delete(id);
    }
  }

  /** Deletes all that is held, and all else that the target lists under the prefix. */
  async sweep(): Promise<void> {
    await this.remove(this.held);
    await this.#holdListed();
    for (const [kind, count] of this.#unanswered) {
      if (count > this.held.filter((made) => made.kind === kind).length)
        this.#leavePossibly(kind, 'a create got no answer, and may yet land');
    }
    if (this.#held.size === 0) return;
    await this.remove(this.held);
    await this.#holdListed();
  }

  leftovers(): string[] {
    return [...this.held.map(({ kind, id, name }) => `${kind.noun} ${id} (${name})`), ...this.#left];
  }

  #leavePossibly({ noun }: Kind, reason: string): void {
    this.leave(`possibly ${noun}s named ${this.prefix}-*: ${reason}`);
  }

  async #holdListed(): Promise<void> {
    for (const [kind, { caller, listArguments }] of this.#tried) {
      const { status, json } = await caller(kind.list, listArguments);
      if (status >= 300 && this.#possiblyMade.has(kind))
        this.#leavePossibly(kind, `the list that would show them answered ${status}`);
      for (const item of [at(json, 'items') ?? at(json, 'data')].flat()) this.#hold(kind, item, caller);
    }
  }

  #hold(kind: Kind, item: unknown, caller: Caller): boolean {
    const [id, name] = [at(item, 'id'), at(item, kind.nameField)];
    if (typeof id !== 'string' || typeof name !== 'string' || !name.startsWith(this.prefix)) return false;
    this.#held.set(id, { kind, id, name, caller });
    return true;
  }
}
