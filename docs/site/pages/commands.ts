import type { Argument, Command, Option } from 'commander';
import { defineProgram } from '../../../scripts/cli/program.ts';
import type { SearchEntry } from '../browser/search/entry.ts';
import { code, fenced, type Known, Markdown, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';

/** Such as "brainkit key rotate". */
export const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

export const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];

export async function listCommands(): Promise<readonly Command[]> {
  return (await defineProgram(() => true)).commands;
}

const sentence = (text: string): string => text.replace(/^./, (first) => first.toUpperCase()).replace(/(?<!\.)$/, '.');

/** Help is plain text, in which a flag, a variable or a URL is worth setting as code. */
function asMarkdown(text: string): string {
  return text.replace(
    /`[^`]*`|https?:[^\s")]*[\w/]|(?<![\w-])--[a-z][a-z-]*|\b[A-Z]+(?:_[A-Z]+)+\b|[\\<*_[]/g,
    (part) => (part.startsWith('`') ? part : part.length === 1 ? `\\${part}` : code(part)),
  );
}

/** What `addHelpText` puts after the help, which commander gives only by printing it. */
function notesOf(command: Command): string[] {
  let printed = '';
  command.configureOutput({ writeOut: (text) => (printed += text) }).outputHelp();
  return printed
    .replace(command.helpInformation(), '')
    .split(/\n\n+/)
    .filter((note) => note.trim());
}

interface Row {
  id: string;
  name: string;
  term: string;
  meaning: string;
}

function rowsOf(command: Command): Row[] {
  const help = command.createHelp();
  const prefix = command.parent?.parent ? command.name() : '';
  const ofArgument = (argument: Argument): Row => ({
    id: `${prefix}--argument-${argument.name()}`,
    name: argument.name(),
    term: `<${argument.name()}${argument.variadic ? '...' : ''}>`,
    meaning: help.argumentDescription(argument),
  });
  const ofOption = (option: Option): Row => ({
    id: `${prefix}--${option.name()}`,
    name: option.long ?? option.flags,
    term: option.flags,
    meaning: help.optionDescription(option) + (option.mandatory ? ' (required)' : ''),
  });
  return [
    ...help.visibleArguments(command).map(ofArgument),
    ...command.options.filter(({ hidden }) => !hidden).map(ofOption),
  ];
}

function sectionOf(command: Command, depth: string): string[] {
  const rows = rowsOf(command).map(({ id, term, meaning }) => [
    `<span id="${id}"></span>${code(term)}`,
    asMarkdown(sentence(meaning)),
  ]);
  return [
    `${depth} ${fullName(command)}`,
    asMarkdown(sentence(command.description())),
    fenced('text', command.createHelp().commandUsage(command)),
    ...(rows.length > 0 ? [table(['Flag', 'Meaning'], rows)] : []),
    ...notesOf(command).map((note) => (/^ /m.test(note) ? fenced('text', note) : asMarkdown(note.trim()))),
    ...command.commands.flatMap((subcommand) => sectionOf(subcommand, '##')),
  ];
}

export function commandPage(command: Command, known: Known): Page {
  const path = paths.command(command.name());
  const page = new Markdown(known, path).page(sectionOf(command, '#').join('\n\n'));
  const flags = withSubcommands(command).flatMap((owner) =>
    rowsOf(owner).map(
      ({ id, name, meaning }): SearchEntry => ({
        kind: 'flag',
        url: `${path}.html#${id}`,
        title: name,
        context: fullName(owner),
        text: sentence(meaning),
      }),
    ),
  );
  const commands = page.searchEntries.map(
    (entry): SearchEntry => ({ ...entry, kind: 'command', context: 'Command and its flags' }),
  );
  return { ...page, searchEntries: [...commands, ...flags] };
}

export function commandsIndex(commands: readonly Command[], known: Known): Page {
  const rows = commands.map((command) => [
    `[${code(fullName(command))}](${paths.command(command.name())}.html)`,
    asMarkdown(sentence(command.description())),
  ]);
  return new Markdown(known, paths.lists.commands).page(
    [
      '# Commands',
      "Each command's page lists its flags, as `--help` does. [Install `brainkit`](README.md) first, and put `npx` before the command.",
      table(['Command', 'Job'], rows),
    ].join('\n\n'),
  );
}
