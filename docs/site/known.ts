import type { Command } from 'commander';
import { slug } from 'github-slugger';
import type { Known } from './markdown.ts';
import { paths } from './page.ts';
import { fullName, withSubcommands } from './pages/commands.ts';
import type { ApiOperation } from './pages/operation/facts.ts';
import { runsInPage } from './samples/examples.ts';

/** A guide cannot link to a generated page, which GitHub does not have. So it writes what a reader there can use instead. */
export function listNames(commands: readonly Command[]): [string, string][] {
  const ofCommands = commands.flatMap((command) =>
    withSubcommands(command).map((part): [string, string] => [
      `${fullName(part)} --help`,
      `${paths.command(command.name())}.html${part === command ? '' : `#${slug(fullName(part))}`}`,
    ]),
  );
  const ofLists = Object.values(paths.lists).map((path): [string, string] => [`/docs/${path}.html`, `${path}.html`]);
  return [['brainkit --help', `${paths.lists.commands}.html`], ...ofCommands, ...ofLists];
}

export function knownNames(operations: ApiOperation[], errorNames: string[], commands: readonly Command[]): Known {
  const named = (name: string | undefined, pathOf: (name: string) => string): [string, string][] =>
    name ? [[name, `${pathOf(name)}.html`]] : [];
  return {
    linksByName: new Map([
      ...listNames(commands),
      ...operations.flatMap(({ operation }) => named(operation.operationId, paths.operation)),
      ...operations.flatMap(({ operation }) => named(operation['x-mcp-tool'], paths.tool)),
      // One word, such as `conflict`, may mean something else.
      ...errorNames.filter((name) => name.includes('_')).flatMap((name) => named(name, paths.error)),
    ]),
    runnable: operations.filter(({ api, operation }) => runsInPage(api, operation)).map(({ operation }) => operation),
  };
}
