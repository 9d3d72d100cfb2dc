import { isRefusal } from './basics/errors.ts';
import { UnreadableFile } from './basics/startup-error.ts';
import type { Work } from './runtime.ts';
import type { SeedReport } from './seed-report.ts';
import type { Place, SeedSchemas, SeedSource } from './seed-source.ts';
import { writeMeta } from './store/meta.ts';

const mostGenerated = 10_000;

/** Makes up the thing with this index. */
type Generate<Item> = (index: number) => Item;

function isGenerated(entry: object): entry is SeedSchemas['SeedGenerated'] {
  return 'generate' in entry;
}

/** How many items a list stands for. */
export function countOf(entries: object[] = []): number {
  return entries.reduce((count, entry) => count + (isGenerated(entry) ? entry.generate : 1), 0);
}

/** What the APIs' parts of a seed share: ids, and errors that point into the seed. */
export class Seeder {
  readonly report: SeedReport = { files: 0, drafts: 0, passedOver: [], doubts: [] };
  readonly #taken = new Set<string>();
  readonly #generated = new Map<Generate<unknown>, number>();

  constructor(
    readonly work: Work,
    readonly source: SeedSource,
  ) {}

  /** Runs a step under the API's own rules, and reports a refusal at its place in the seed, and by the Markdown file's name. */
  async at<Result>(place: Place, step: () => Promise<Result>, file?: string): Promise<Result> {
    try {
      return await step();
    } catch (error) {
      if (!isRefusal(error) && !(error instanceof UnreadableFile)) throw error;
      throw this.source.errorAt(place, file ? `${file}: ${error.message}` : error.message);
    }
  }

  /** Runs a step for each item of a list, in order. */
  async each<Item>(
    place: Place,
    items: Item[] | undefined,
    step: (item: Item, place: Place) => Promise<unknown>,
  ): Promise<void> {
    for (const [index, item] of (items ?? []).entries()) {
      await this.at([...place, index], () => step(item, [...place, index]));
    }
  }

  /** As `each`, for a list in which `{ generate }` stands for many items. */
  eachOrGenerated<Item extends object>(
    place: Place,
    entries: (NoInfer<Item> | SeedSchemas['SeedGenerated'])[] | undefined,
    generate: Generate<Item>,
    step: (item: Item, place: Place) => Promise<unknown>,
  ): Promise<void> {
    return this.each(place, entries, async (entry, at) => {
      for (const item of isGenerated(entry) ? this.generate(at, entry.generate, generate) : [entry])
        await step(item, at);
    });
  }

  /** Goes on from where the same generator last stopped, so that no two entries give the same things. */
  generate<Item>(place: Place, count: number, generate: Generate<Item>): Item[] {
    if ([...this.#generated.values()].reduce((sum, made) => sum + made, count) > mostGenerated) {
      throw this.source.errorAt([...place, 'generate'], `would make more than ${mostGenerated} things in this seed`);
    }
    const first = this.#generated.get(generate) ?? 0;
    this.#generated.set(generate, first + count);
    return Array.from({ length: count }, (_, index) => generate(first + index));
  }

  id(place: Place, given: string | undefined): string {
    const id = given?.toLowerCase() ?? this.work.ids.uuid();
    this.claim([...place, 'id'], `id ${id}`);
    return id;
  }

  /** Refuses a name, an id or a token that the seed has already used. */
  claim(place: Place, what: string): void {
    if (this.#taken.has(what)) throw this.source.errorAt(place, 'is used earlier in the seed');
    this.#taken.add(what);
  }
}

/** Lets each API load its part of a seed, and marks the store as seeded. Run it in a transaction. */
export async function applySeed(
  work: Work,
  apis: { seed?(seeder: Seeder): Promise<void> }[],
  source: SeedSource,
): Promise<SeedReport> {
  const seeder = new Seeder(work, source);
  for (const api of apis) await api.seed?.(seeder);
  await writeMeta(work.db, 'seeded', work.now);
  return seeder.report;
}
