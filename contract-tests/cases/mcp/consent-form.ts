import type { Reply } from '../../runner/http.ts';

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function attribute(tag: string, name: string): string | undefined {
  const [, double, single] = tag.match(new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`, 'i')) ?? [];
  return (double ?? single)?.replace(/&(#x?)?(\w+);/g, (whole, numeric?: string, word = '') =>
    numeric ? String.fromCodePoint(Number.parseInt(word, numeric === '#' ? 10 : 16)) : (entities[word] ?? whole),
  );
}

/** What a browser would send for the page's form, with these fields filled in and the first button pressed. */
export function submissionOf(
  page: Reply,
  fields: Record<string, string>,
): { url: string; form: URLSearchParams } | undefined {
  const [formTag] = page.text.match(/<form\b[^<>]*>/i) ?? [];
  const [button = ''] = page.text.match(/<button\b[^<>]*>/i) ?? [];
  const form = new URLSearchParams();
  for (const tag of [...(page.text.match(/<input\b[^<>]*>/gi) ?? []), button]) {
    const name = attribute(tag, 'name');
    if (name) form.set(name, fields[name] ?? attribute(tag, 'value') ?? '');
  }
  if (!formTag || !form.has('api_token')) return undefined;
  return { url: new URL(attribute(formTag, 'action') ?? '', page.request.url).href, form };
}
