import ignore from 'ignore';
import picomatch from 'picomatch';

export type Matcher = (path: string) => boolean;

// The library's wildcards stop at a slash. With another character in its place, each dialect can say where they stop.
const slash = '\u2215';
const unslashed = (text: string): string => text.normalize('NFC').replaceAll('/', slash);

function matcherOf(glob: string, options: picomatch.PicomatchOptions): Matcher {
  const matches = picomatch(`${slash}${glob}`, { dot: true, nonegate: true, windows: false, ...options });
  return (path) => matches(`${slash}${unslashed(path)}`);
}

const literalGroups = (pattern: string): string => unslashed(pattern).replace(/[()|+@"]/g, '\\$&');

/** Ruby's and Python's `fnmatch`, whose `*` matches a slash too. */
export function fnmatch(pattern: string): Matcher {
  return matcherOf(literalGroups(pattern).replace(/\*+/g, '*'), { nobrace: true, posix: true });
}

/** A glob in which `*` stops at a slash, and `**` does not, wherever it stands. */
export function glob(pattern: string): Matcher {
  const wildcards: Record<string, string> = { '*': `*([^${slash}])`, '?': `[^${slash}]` };
  return matcherOf(
    literalGroups(pattern).replace(/\*+|\?/g, (wildcard) => wildcards[wildcard] ?? '*'),
    { posix: true },
  );
}

/**
 * The lines of a `.gitignore`, as Python's pathspec applies them to a file. Unlike git, it lets `!` take back a file in an
 * excluded folder, and a `!` that matches only a folder does not undo a pattern that matches the file itself.
 */
export function gitignore(lines: string[]): Matcher {
  const rules = lines.map((line) => {
    const pattern = line.normalize('NFC').replace(/^!/, '');
    const matcher = (...patterns: string[]): ignore.Ignore =>
      ignore({ ignoreCase: false, allowRelativePaths: true }).add(patterns);
    return { isNegated: line.startsWith('!'), anyStep: matcher(pattern), fileAlone: matcher(pattern, '!*/') };
  });
  return (file) => {
    const path = file.normalize('NFC');
    let [isExcluded, isByFile] = [false, false];
    for (const { isNegated, anyStep, fileAlone } of rules) {
      if (fileAlone.ignores(path)) [isExcluded, isByFile] = [!isNegated, true];
      else if (anyStep.ignores(path) && !(isNegated && isByFile)) isExcluded = !isNegated;
    }
    return isExcluded;
  };
}
