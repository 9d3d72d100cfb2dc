import type { Call } from '../checks/call.ts';
import type { ContentKind } from '../checks/dialect.ts';
import type { Values } from '../http/json.ts';
import { isSuccess, type Reply } from '../http/messages.ts';

/** Calls an operation in the way that made the thing. Gives nothing for one that the run may not call. */
export type Caller = (operationId: string, args: Values) => Promise<Reply | undefined>;

interface Item {
  kind: ContentKind;
  id: string;
  variety: string;
  caller: Caller;
}

/** The things that a run makes inside others. They should go with those, and are removed one by one if they do not. */
export class Contents {
  readonly #items = new Map<string, Item>();

  constructor(private readonly prefix: string) {}

  observe(kind: ContentKind, call: Call, reply: Reply, caller: Caller): void {
    const made = call.operationId === kind.create && kind.madeBy(call.args, reply.json, this.prefix);
    if (made) this.#items.set(made.id, { kind, id: made.id, variety: `${call.as} ${made.variety}`, caller });
    const isForGood = Object.entries(kind.removeOptions).every(([name, value]) => call.args[name] === value);
    const removed = call.operationId === kind.remove ? this.#items.get(String(call.args.id)) : undefined;
    if (removed && isForGood) this.#items.delete(removed.id);
    // A read may miss what is in the trash, so it stands for no other variety.
    else if (removed) removed.variety = 'in the trash';
  }

  /**
   * Removes what has outlived its container, and gives what stays even then. To spare the rate limit, it looks no
   * further if one item of each variety has gone.
   */
  async removeSurvivors(): Promise<string[]> {
    const items = [...this.#items.values()];
    let hasSurvivor = false;
    for (const item of new Map(items.map((one) => [one.variety, one])).values())
      hasSurvivor ||= await this.#isThere(item);
    const survivors: string[] = [];
    for (const item of hasSurvivor ? items : []) {
      await item.caller(item.kind.remove, { id: item.id, ...item.kind.removeOptions });
      if (await this.#isThere(item)) survivors.push(`${item.kind.noun} ${item.id}`);
    }
    return survivors;
  }

  async #isThere({ kind, id, caller }: Item): Promise<boolean> {
    const reply = await caller(kind.read, { id });
    return reply !== undefined && isSuccess(reply);
  }
}
