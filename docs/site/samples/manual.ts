import type { Operation } from '../../../openapi/lib/operations.ts';
import { sampleUrl } from '../../../openapi/lib/samples.ts';
import { parseScript } from '../browser/runner/shell.ts';
import { successStatus } from './examples.ts';

function lastOfScript(script: string, operations: Operation[]): Operation | undefined {
  const called = parseScript(script).map(({ request }) => {
    const { method, url } = request({});
    const path = url.startsWith(`${sampleUrl}/`) ? new URL(url).pathname : '';
    const fits = (operation: Operation): boolean =>
      RegExp(`^${operation.path.replace(/\{\w+\}/g, '[^/]+')}$`).test(path);
    return operations.find((operation) => operation.method === method.toLowerCase() && fits(operation));
  });
  if (called.includes(undefined)) return undefined;
  return called.findLast((operation) => !operation?.path.startsWith('/sandbox/')) ?? called.at(-1);
}

function lastOfModule(source: string, operations: Operation[]): Operation | undefined {
  const imported = [...source.matchAll(/^import .* from '(.*)';$/gm)].map(([, name]) => name);
  if (imported.join() !== 'brainkit-sdk' || !source.includes(sampleUrl)) return undefined;
  const called = [...source.matchAll(/\.(\w+)\(/g)].map(([, method]) => method);
  return called.flatMap((method) => operations.filter(({ operationId }) => operationId === method)).at(-1);
}

const readers: Record<string, typeof lastOfScript> = { sh: lastOfScript, js: lastOfModule };

/**
 * The status that a block of the manual gets, if it only calls `operations` at the samples' address, with curl or the SDK.
 * That is the success of its last call.
 */
export function statusOfBlock(language: string, source: string, operations: Operation[]): number | undefined {
  try {
    const last = readers[language]?.(source, operations);
    return last && successStatus(last);
  } catch (error) {
    // It is a script that the page cannot run.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
