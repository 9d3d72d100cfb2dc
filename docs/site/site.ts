import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { loadSpec, seedSchemaPath, specNames, specPath } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { listTools } from '../../openapi/lib/tools.ts';
import manifest from '../../package.json' with { type: 'json' };
import { Html, html } from '../../server/core/html.ts';
import { inlineAssets, writeSearchEntries } from './assets.ts';
import { withKeywords } from './keywords.ts';
import { knownNames } from './known.ts';
import { type NavigationGroup, type NavigationLink, renderPage } from './layout.ts';
import { type Known, Markdown } from './markdown.ts';
import { type Link, markdownOf, type Page, paths } from './page.ts';
import { apiPage, operationsByTag } from './pages/api.ts';
import { commandPage, commandsIndex, listCommands } from './pages/commands.ts';
import { errorPages, errorsIndex } from './pages/errors.ts';
import { exampleFilePages } from './pages/example-files.ts';
import { limitsPage } from './pages/limits.ts';
import { writtenGroups, writtenPages } from './pages/manual.ts';
import { operationPage } from './pages/operation/page.ts';
import { sandboxOptionsPage, seedFieldsPage } from './pages/options.ts';
import { placedRules, rulesPage } from './pages/rules.ts';
import { toolPage, toolsIndex } from './pages/tools.ts';
import { buildReferences } from './reference.ts';
import { listErrorCauses } from './samples/errors.ts';

const site = packagePath('dist', 'docs');

const downloads = [...specNames.map(specPath), seedSchemaPath];
const downloadLinks = downloads.map((path) => `- [${basename(path)}](openapi/${basename(path)})`).join('\n');
const specsText = `# Specs to download\n\nEach spec is one OpenAPI 3.1 document. The last file is the JSON Schema of a seed.\n\n${downloadLinks}`;
const notFoundText = `# Page not found\n\nThe docs have no page at this address. Try the search, or start again from [the first page](README.md), [the errors](errors.md) or the menu.`;

function planSite(commands: readonly Command[]): {
  pages: Page[];
  navigation: NavigationGroup[];
  manual: NavigationGroup[];
  known: Known;
} {
  const apis = specNames.map((api) => ({ api, spec: loadSpec(api) }));
  const operations = apis.flatMap(({ api, spec }) =>
    listOperations(spec).map((operation) => ({ api, spec, operation })),
  );
  const causes = listErrorCauses();
  const known = knownNames(
    operations,
    causes.map(({ name }) => name),
    commands,
  );
  const rules = placedRules();
  const tools = apis.flatMap(({ spec }) => listTools(spec).map((tool) => ({ tool, spec })));

  const written = writtenPages(known);
  const { manual, project } = writtenGroups(written);
  const commandList = commandsIndex(commands, known);
  const ofCommands = commands.map((command) => commandPage(command, known));
  const errors = errorsIndex(causes, known);
  const ofErrors = errorPages(causes, known);
  const toolList = toolsIndex(
    tools.map(({ tool }) => tool),
    known,
  );
  const ofTools = tools.map(({ tool, spec }) => toolPage(tool, spec, known));
  const further = [
    limitsPage(apis, known),
    sandboxOptionsPage(loadSpec('sandbox'), known),
    seedFieldsPage(loadSpec('sandbox'), known),
    rulesPage(rules, known),
    new Markdown(known, 'specs').page(specsText),
  ];

  const apiLinks = apis.map(
    ({ api, spec }): NavigationLink => ({
      path: paths.api(api),
      title: spec['x-short-title'] ?? api,
      groups: operationsByTag(spec).map(({ name, operations: tagged }) => ({
        heading: name,
        links: tagged.map(({ operationId, summary, method }) => ({
          path: paths.operation(operationId),
          title: summary,
          method,
        })),
      })),
    }),
  );
  const byName = (pages: Page[]): NavigationGroup[] => [
    { heading: 'By name', links: pages.toSorted((a, b) => a.title.localeCompare(b.title)) },
  ];
  const references = apis.map(({ api, spec }) => ({ path: paths.reference(api), title: spec.info.title }));
  return {
    known,
    manual,
    pages: [
      ...written,
      ...apis.map(({ api, spec }) => apiPage(api, spec, known)),
      ...operations.map((subject) => operationPage(subject, rules, known)),
      ...[errors, ...ofErrors, toolList, ...ofTools, commandList, ...ofCommands, ...further],
    ],
    navigation: [
      ...manual,
      { heading: 'APIs', links: apiLinks },
      {
        heading: 'Reference',
        links: [
          { ...errors, groups: byName(ofErrors) },
          { ...toolList, groups: byName(ofTools) },
          { ...commandList, groups: byName(ofCommands) },
          ...further,
        ],
      },
      { heading: 'Redocly references', links: references, folds: true },
      project,
    ],
  };
}

function llmsText(navigation: NavigationGroup[], pages: Page[]): string {
  const within = ({ groups = [], ...link }: NavigationLink): Link[] => [link, ...groups.flatMap(({ links }) => links)];
  const sections = navigation.flatMap(({ heading, links }) => {
    const written = links.flatMap(within).filter(({ path }) => pages.some((page) => page.path === path));
    return written.length > 0
      ? `## ${heading}\n\n${written.map(({ path, title }) => `- [${title}](${path}.md)`).join('\n')}`
      : [];
  });
  const summary = `> ${manifest.description}. It is unofficial, and has not been tested against the live services.`;
  return `${['# brainkit', summary, ...sections, `## Specs\n\n${downloadLinks}`].join('\n\n')}\n`;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(join(site, file)), { recursive: true });
  writeFileSync(join(site, file), text);
}

async function writePages(): Promise<void> {
  const { pages, navigation, manual, known } = planSite(await listCommands());
  const twice = pages.find(({ path }, index) => pages.findIndex((page) => page.path === path) !== index);
  if (twice) throw new Error(`Two pages of the docs are at ${twice.path}`);
  for (const page of pages) {
    write(`${page.path}.html`, renderPage(page, navigation));
    write(`${page.path}.md`, markdownOf(page));
  }
  for (const page of exampleFilePages()) write(`${page.path}.html`, renderPage(page, manual));
  write('llms.txt', llmsText(navigation, pages));
  await writeSearchEntries(site, withKeywords(pages.flatMap(({ searchEntries }) => searchEntries)));
  const { script, styles } = await inlineAssets();
  const head = html`<style>${new Html(styles)}</style><script>${new Html(script)}</script>`;
  write('404.html', renderPage(new Markdown(known, '404').page(notFoundText), navigation, head));
}

/** Writes a static site whose links are all relative, so that it works offline and under any path. */
export async function buildDocs(): Promise<void> {
  for (const folder of ['assets', 'openapi']) mkdirSync(join(site, folder), { recursive: true });
  for (const path of downloads) cpSync(path, join(site, 'openapi', basename(path)));
  cpSync(packagePath('docs', 'examples'), join(site, 'examples'), { recursive: true });
  await Promise.all([buildReferences(site), writePages()]);
}
