import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import type { SearchEntry } from '../browser/search/entry.ts';
import type { NavigationGroup } from '../layout.ts';
import { type Known, Markdown } from '../markdown.ts';
import type { Page } from '../page.ts';

/** The pages of the manual, by the reader's job. A page that is not named here is listed after these. */
const jobs: Record<string, string[]> = {
  'Call the APIs': ['sdk', 'function-calling', 'mcp', 'brainfish', 'sessions', 'agents', 'agent-tools'],
  'Mock them': ['sandbox', 'in-process', 'mock', 'seeds'],
  'Test your app': ['test-your-app', 'frontend'],
  'Test a server': ['verify'],
  'Publish docs': ['publish'],
  'Run the server': ['server', 'tools-pages', 'performance'],
};

/** For those who change the kit or follow its releases. The search lists these last. */
const ofProject = ['changelog', 'contributing', 'architecture', 'contract-suite'];

/** By page, what the README's table of the manual says that it is about. */
function topicsInReadme(): Map<string, string> {
  const rows = readFileSync(packagePath('README.md'), 'utf8').matchAll(
    /^\| \[.*?\]\(docs\/([\w-]+)\.md\) *\| (.*?) *\|$/gm,
  );
  return new Map([...rows].map(([, path = '', topic = '']) => [path, topic.replaceAll('`', '')]));
}

/** Every hand-written page: the README, `docs/` and the two files beside the README. */
export function writtenPages(known: Known): Page[] {
  const inDocs = readdirSync(packagePath('docs')).filter((file) => file.endsWith('.md'));
  const files = {
    index: 'README.md',
    contributing: 'CONTRIBUTING.md',
    changelog: 'CHANGELOG.md',
    ...Object.fromEntries(inDocs.map((file) => [basename(file, '.md'), `docs/${file}`])),
  };
  const topics = topicsInReadme();
  return Object.entries(files).map(([path, file]) => {
    const page = new Markdown(known, path).page(readFileSync(packagePath(file), 'utf8'));
    const topic = topics.get(path);
    // That table would match a search for any page's topic.
    const searchEntries = page.searchEntries
      .filter(({ url }) => url !== 'index.html#manual')
      .map(
        (entry): SearchEntry => ({
          ...entry,
          ...(topic && entry.kind === 'page' && { context: topic }),
          ...(ofProject.includes(path) && { kind: 'project' }),
        }),
      );
    return { ...page, searchEntries };
  });
}

export function writtenGroups(pages: Page[]): { manual: NavigationGroup[]; project: NavigationGroup } {
  const pageAt = (path: string): Page => {
    const page = pages.find((candidate) => candidate.path === path);
    if (!page) throw new Error(`docs/site/pages/manual.ts names ${path}, which the docs do not have`);
    return page;
  };
  const placed = ['index', ...Object.values(jobs).flat(), ...ofProject];
  const manual = [
    { heading: 'Start', links: [{ path: 'index', title: 'Overview' }] },
    ...Object.entries(jobs).map(([heading, paths]) => ({ heading, links: paths.map(pageAt), folds: true })),
    { heading: 'More guides', links: pages.filter(({ path }) => !placed.includes(path)), folds: true },
  ];
  return {
    manual: manual.filter(({ links }) => links.length > 0),
    project: { heading: 'Project', links: ofProject.map(pageAt), folds: true },
  };
}
