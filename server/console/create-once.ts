import { isApiError } from '../../sdk/index.ts';
import { mayHaveBeenSaved } from './refusals.ts';

const label = 'brainkit_create_id';

interface Item {
  id: string;
  metadata?: Record<string, string> | null;
}

interface Calls {
  create(metadata: Record<string, string>): Promise<Item>;
  list(filter: string[]): Promise<{ items: Item[] }>;
  remove(id: string): Promise<unknown>;
}

function unlessGone(error: unknown): void {
  if (!isApiError(error, 404)) throw error;
}

/**
 * Creates an agent or an orchestration, and gives its id. A browser repeats a request when a reused connection closes
 * with no response, and the vendor's routes take no idempotency key. So the request has a label of its own, and any
 * second copy with that label is deleted.
 */
export async function createOnce({ create, list, remove }: Calls): Promise<string> {
  const value = crypto.getRandomValues(new Uint32Array(3)).join('-');
  const copies = async (): Promise<Item[]> =>
    (await list([`${label}:${value}`])).items.filter(({ metadata }) => metadata?.[label] === value);
  const { id } = await create({ [label]: value }).catch(async (error: unknown) => {
    const [saved] = mayHaveBeenSaved(error) ? await copies().catch(() => []) : [];
    if (!saved) throw error;
    return saved;
  });
  try {
    for (const copy of await copies()) if (copy.id !== id) await remove(copy.id).catch(unlessGone);
  } catch {
    throw new Error('It was created, but the page could not check for a second copy. Cancel, and check the list.');
  }
  return id;
}
