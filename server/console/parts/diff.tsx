import { diffLines } from 'diff';
import type { VNode } from 'preact';

// A line diff is quadratic at worst. Past this, the two texts are shown whole.
const patienceMs = 300;

export function Diff({ before, after }: { before: string; after: string }): VNode {
  const whole = [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const changes =
    diffLines(before, after, { ignoreNewlineAtEof: true, stripTrailingCr: true, timeout: patienceMs }) ?? whole;
  const lines = changes.flatMap(({ value, added, removed }) => {
    const Line = added ? 'ins' : removed ? 'del' : 'span';
    return value
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => <Line key={line}>{line || ' '}</Line>);
  });
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
  return <pre tabIndex={0}>{lines}</pre>;
}
