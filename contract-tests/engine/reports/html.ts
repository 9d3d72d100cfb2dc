import type { Report, RuleResult, Verdict } from '../run/results.ts';
import { type Cause, causesIn, labelledLines } from './causes.ts';
import { escaped } from './markup.ts';
import { byVerdict, type HeadedList, headings, lastLine, notices, runLine } from './summary.ts';

const style = `
:root { color-scheme: light dark; --line: #8884; --good: #188038; --bad: #d93025; --warn: #b06000; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.4rem; margin-bottom: .25rem; }
h2, summary { font-size: 1.1rem; font-weight: 600; margin: 1.5rem 0 .5rem; }
summary { cursor: pointer; }
code, dd { font: 13px/1.5 ui-monospace, monospace; overflow-wrap: anywhere; }
article { border-top: 1px solid var(--line); padding: .5rem 0; }
article p { margin: .15rem 0; }
small, dt { opacity: .7; }
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .2rem .75rem; margin: .6rem 0; padding: .6rem; background: #8881; }
dd { margin: 0; white-space: pre-wrap; }
.verdict { font-size: 1.1rem; padding: .75rem 1rem; border-left: 5px solid var(--warn); background: #8881; }
.exit-0 { border-color: var(--good); } .exit-1 { border-color: var(--bad); }
.passed > summary { color: var(--good); } .failed > summary { color: var(--bad); }
`;

function ruleArticle(
  { id, basis, statement, source, reasons, failures }: RuleResult,
  causes: Cause[],
  command: string,
): string {
  const details = causes.map((cause) => {
    const lines = labelledLines(cause, command).map(([label, text]) => `<dt>${label}</dt><dd>${escaped(text)}</dd>`);
    return `<dl>${lines.join('')}</dl>`;
  });
  const elsewhere = failures.length > 0 && causes.length === 0 ? ['Its cause is shown above.'] : [];
  return [
    `<article id="${id}"><p><code><b>${id}</b></code> <small>${basis}${source ? `: ${escaped(source)}` : ''}</small></p>`,
    `<p>${escaped(statement).replace(/`([^`]+)`/g, '<code>$1</code>')}</p>`,
    ...[...reasons, ...elsewhere].map((reason) => `<p><small>${escaped(reason)}</small></p>`),
    ...details,
    '</article>',
  ].join('');
}

function section([verdict, rules]: [Verdict, RuleResult[]], command: string): string {
  const isOpen = rules.some(({ failures }) => failures.length > 0);
  const summary = `<summary>${headings[verdict]} (${rules.length})</summary>`;
  return [
    `<details class="${verdict}"${isOpen ? ' open' : ''}>${summary}`,
    ...[...causesIn(rules)].map(([rule, causes]) => ruleArticle(rule, causes, command)),
    '</details>',
  ].join('\n');
}

export interface PageHead {
  command: string;
  subject: string;
  runLine: string;
  verdict: string;
  exitCode: number;
}

/** One page that loads nothing and runs nothing. */
export function htmlPage({ command, subject, runLine, verdict, exitCode }: PageHead, parts: string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${command}: ${escaped(subject)}</title>
<style>${style}</style>
<h1>${command}</h1>
<p>${escaped(runLine)}</p>
<p class="verdict exit-${exitCode}">${escaped(verdict)}</p>
${parts.join('\n')}
</html>
`;
}

export function htmlList([heading, items]: HeadedList): string {
  return `<h2>${heading}</h2><ul>${items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ul>`;
}

export function htmlReport(report: Report, command: string): string {
  const { url: subject, exitCode, stopped = '' } = report;
  const groups = byVerdict(report);
  const sections = groups.map((group) => section(group, command));
  const brokenCount = groups.filter(([verdict]) => verdict === 'failed' || verdict === 'differs').length;
  const verdict = `${stopped} ${lastLine(report)}`.trim();
  return htmlPage({ command: 'brainkit verify', subject, runLine: runLine(report), verdict, exitCode }, [
    ...sections.slice(0, brokenCount),
    ...notices(report).map(htmlList),
    ...sections.slice(brokenCount),
  ]);
}
