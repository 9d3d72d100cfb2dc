import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { type Behaviour, bodyOf, type Forward } from '../../proxy/proxy.ts';
import { objectsIn, pathOf, queryOf, read, withBody } from '../../proxy/rewrites.ts';

export async function readAll(forward: Forward, path: string, filters: URLSearchParams): Promise<Values[]> {
  const all: Values[] = [];
  for (;;) {
    const query = new URLSearchParams({ ...Object.fromEntries(filters), limit: '100', offset: String(all.length) });
    const page = objectsIn(bodyOf(await read(forward, `${path}?${query}`)).data);
    all.push(...page);
    if (page.length < 100) return all;
  }
}

/** Rearranges a whole list and then cuts the page from it, so that pages and totals agree. */
export function relists(arrange: (all: Values[], query: URLSearchParams) => Values[]): Behaviour {
  return async (request, forward) => {
    const response = await forward();
    if (response.status !== 200) return response;
    const body = bodyOf(response);
    const { offset, limit } = fieldsOf(body.pagination);
    const all = arrange(await readAll(forward, pathOf(request), queryOf(request)), queryOf(request));
    const data = all.slice(Number(offset), Number(offset) + Number(limit));
    return withBody(response, { ...body, data, pagination: { offset, limit, total: all.length } });
  };
}
