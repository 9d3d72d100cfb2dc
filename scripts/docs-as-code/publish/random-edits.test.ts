import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { killedAt, page, servers, setUp, tidied } from '../test/support.ts';

/** The test's own idea of a folder. A node's file is named after the nodes above it. */
interface Node {
  key: number;
  name: string;
  title: string;
  words: string;
  isDraft: boolean;
  parent?: Node;
  link?: Node;
  id?: string;
}

const stemOf = (node: Node): string => (node.parent ? `${stemOf(node.parent)}/${node.name}` : node.name);
const isUnder = (node: Node | undefined, top: Node) =>
  node !== undefined && (node === top || isUnder(node.parent, top));
const hrefOf = (node: Node) =>
  `${posix.relative(posix.dirname(`/${stemOf(node)}`), `/${posix.dirname(stemOf(node.link))}`) || '.'}/${node.link.name}.md`;
const textOf = (node: Node, href: string) => `* #${node.key} ${node.words}${node.link ? ` [more](${href})` : ''}\n`;

const edits: Record<string, (nodes: Node[], a: Node, b: Node, key: number) => unknown> = {
  add: (nodes, a, b, key) =>
    nodes.push({
      key,
      name: `n${key}`,
      title: `T${key}`,
      words: '',
      isDraft: false,
      parent: key % 3 ? a : undefined,
      link: b,
    }),
  addNamesake: (nodes, a, _b, key) => nodes.push({ ...a, key, name: `n${key}`, id: undefined }),
  edit: (_nodes, a, _b, key) => (a.words = `w${key}`),
  retitle: (_nodes, a, _b, key) => (a.title = `T${key}`),
  rename: (_nodes, a, _b, key) => (a.name = `n${key}`),
  move: (_nodes, a, b) => (a.parent = isUnder(b, a) ? undefined : b),
  invert: (_nodes, a) => a.parent && ([a.parent.parent, a.parent] = [a, a.parent.parent]),
  toggle: (_nodes, a) => (a.isDraft = !a.isDraft),
  link: (_nodes, a, b) => (a.link = b),
  remove: (nodes, a) => {
    if (nodes.length === 1) return;
    nodes.splice(nodes.indexOf(a), 1);
    for (const node of nodes) {
      if (node.parent === a) node.parent = a.parent;
      if (node.link === a) node.link = undefined;
    }
  },
};
const edit = fc.record({
  kind: fc.constantFrom('add', 'add', ...Object.keys(edits)),
  a: fc.nat(),
  b: fc.nat(),
  kill: fc.nat(20),
  arrives: fc.boolean(),
});

test.each(['reference', 'independent', 'terse'] as const)(
  'the collection matches after each random edit: %s',
  async (name) => {
    const server = await servers[name]();
    const property = fc.asyncProperty(fc.array(edit, { minLength: 20, maxLength: 20 }), async (steps) => {
      const t = await setUp({}, server);
      const nodes: Node[] = [{ key: 0, name: 'n0', title: 'T0', words: '', isDraft: false }];
      let files = {};
      for (const [index, { kind, a, b, kill, arrives }] of steps.entries()) {
        edits[kind](nodes, nodes[a % nodes.length], nodes[b % nodes.length], index + 1);
        t.write(Object.fromEntries(Object.keys(files).map((path) => [path, null])));
        const fileOf = (node) => page(node.title, textOf(node, node.link && hrefOf(node)), `draft: ${node.isDraft}`);
        files = Object.fromEntries(nodes.map((node) => [`${stemOf(node)}.md`, fileOf(node)]));
        t.write(files);
        const options = { prune: true, allowShrink: true };
        await killedAt(kill + 3, arrives, (through) => t.run({ ...options, through }));
        await t.run(options);

        const documents = await t.documents();
        const documentOf = (node) => documents.find(({ text }) => parseInt(text.slice(3), 10) === node.key);
        expect(documents).toHaveLength(nodes.length);
        for (const node of nodes) {
          const { id, title, text, parentDocumentId, publishedAt } = documentOf(node);
          const href = node.link && (node.link.isDraft ? hrefOf(node) : documentOf(node.link).url);
          node.id ??= id;
          expect([id, title, tidied(text), parentDocumentId, !publishedAt]).toEqual([
            node.id,
            node.title,
            tidied(textOf(node, href)),
            node.parent ? documentOf(node.parent).id : null,
            node.isDraft,
          ]);
        }
      }
    });
    await fc.assert(property, { seed: 27, numRuns: 2, endOnFailure: true });
  },
);
