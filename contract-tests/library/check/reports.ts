import type { Finding } from '../../../server/core/traffic/types.ts';
import { printable } from '../../engine/http/redactor.ts';
import { htmlList, htmlPage } from '../../engine/reports/html.ts';
import { markdownList } from '../../engine/reports/job-summary.ts';
import { junitDocument, type TestCase } from '../../engine/reports/junit.ts';
import { counted, type HeadedList } from '../../engine/reports/summary.ts';
import { listLines } from '../../engine/reports/terminal.ts';
import type { CheckReport } from './results.ts';

const command = 'brainkit check';

function titleOf({ kind, operationId }: Finding): string {
  return operationId ? `${kind} in ${operationId}` : kind;
}

function detailOf({ message, count }: Finding): string {
  return count > 1 ? `${message} (${count} times)` : message;
}

function findingLines({ findings }: CheckReport, side: Finding['side']): string[] {
  return findings.filter((one) => one.side === side).map((one) => `${titleOf(one)}: ${detailOf(one)}`);
}

function gapLines({ passedOver, incomplete }: CheckReport): string[] {
  const counts: [number, string, string][] = [
    [passedOver.otherHosts, 'request', ' to other hosts'],
    [passedOver.preflights, 'preflight', ''],
    [passedOver.otherPaths, 'request', ' for pages, or for paths outside the APIs'],
    [passedOver.redirects, 'redirect', ''],
    [passedOver.cached, 'response', " from the browser's cache"],
    [incomplete, 'exchange', ' in part, since a body or the response was not recorded, or is too large'],
  ];
  return counts.flatMap(([count, noun, rest]) => (count > 0 ? counted(count, noun) + rest : []));
}

/** The findings come first. */
function lists(report: CheckReport): HeadedList[] {
  const neverMet = report.operations
    .filter(({ unseen }) => unseen.length > 0)
    .map(({ operationId, calls, unseen }) => `${operationId} (${counted(calls, 'call')}): ${unseen.join(', ')}`);
  const all: HeadedList[] = [
    ["The client's mistakes", findingLines(report, 'client')],
    ["The server's mistakes", findingLines(report, 'server')],
    ['Responses that the client never met', neverMet],
    ['Not checked', gapLines(report)],
  ];
  return all.filter(([, items]) => items.length > 0);
}

function runLine({ urls, exchanges, files, seconds, version, date }: CheckReport): string {
  const work = `${counted(exchanges, 'exchange')} from ${counted(files.length, 'file')} in ${seconds.toFixed(1)} s`;
  return `${urls.join(', ')}: ${work}. brainkit ${version}, ${date.replace(/\.\d+/, '')}.`;
}

function lastLine(report: CheckReport): string {
  const { exitCode, refusals, exchanges } = report;
  if (exitCode === 2) return `No verdict: ${counted(refusals.length, 'file')} could not be checked.`;
  if (exitCode === 0) return `The contract holds: no finding in ${counted(exchanges, 'exchange')}.`;
  const [client, server] = [findingLines(report, 'client').length, findingLines(report, 'server').length];
  return `The contract is broken: ${counted(client, 'finding')} for the client, and ${server} for the server.`;
}

export function terminalReport(report: CheckReport): string {
  const details = report.exchanges > 0 ? [...lists(report).flatMap(listLines), runLine(report)] : [];
  return [...details, lastLine(report)].map(printable).join('\n');
}

export function jobSummary(report: CheckReport): string {
  const all: HeadedList[] = [['Refused', report.refusals], ...lists(report)];
  return `${[`## ${command}`, `**${lastLine(report)}**`, ...all.flatMap(markdownList)].join('\n\n')}\n`;
}

export function htmlReport(report: CheckReport): string {
  const { files, exitCode, refusals } = report;
  const verdict = [...refusals, lastLine(report)].join(' ');
  const head = { command, subject: files.join(', '), runLine: runLine(report), verdict, exitCode };
  return htmlPage(head, lists(report).map(htmlList));
}

/** A finding is a failure, and an operation with none is a pass. */
export function junitReport(report: CheckReport): string {
  const { refusals, findings, operations } = report;
  const sound = operations.filter(({ operationId }) => !findings.some((one) => one.operationId === operationId));
  const cases: Omit<TestCase, 'seconds'>[] = [
    ...refusals.map((message) => ({ suite: 'run', name: message, result: { element: 'error' as const, message } })),
    ...findings.map((finding) => ({
      suite: finding.side,
      name: `${titleOf(finding)}: ${finding.message}`,
      result: { element: 'failure' as const, message: detailOf(finding) },
    })),
    ...sound.map(({ operationId }) => ({ suite: 'operations', name: operationId })),
  ];
  return junitDocument(
    command,
    report,
    cases.map((testCase) => ({ ...testCase, seconds: 0 })),
  );
}
