// Each of these looks like a space, or like nothing, and is a letter to YAML.
const oddSpace = '[\\u00a0\\u2000-\\u200b\\u202f\\u205f\\u3000\\ufeff]';
const whereYamlNeedsSpace = new RegExp(
  `^[ -]*${oddSpace}|(?:^[ -]*|[{,] *)["']?[\\w.-]+["']?(?::${oddSpace}|${oddSpace}+:)`,
);

/** What is wrong with a line of YAML or JSON that was copied from a web page or a chat, if that is the cause. */
export function pastingProblem(line: string): string | undefined {
  if (/^ {0,3}(```|~~~)/.test(line)) return 'A Markdown code fence is not part of the data. Remove this line';
  if (whereYamlNeedsSpace.test(line.slice(0, 1000)))
    return 'This line has a no-break or other special space. Type a plain space instead';
  return undefined;
}
