import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';

export const cliPath = packagePath('dist', 'lib', 'cli.js');

export interface ProcessOptions {
  env?: Record<string, string>;
  cwd?: string;
}

function environment(extra = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^BRAIN(KIT|FISH|BASE)_/.test(name));
  return { ...Object.fromEntries(inherited), ...extra };
}

export function runProcess(file: string, args: string[], { env, cwd }: ProcessOptions = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(file, args, { cwd, env: environment(env), maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
    onTestFinished(() => void child.kill());
  });
}

export const brainkit = (args: string[], options?: ProcessOptions) =>
  runProcess(process.execPath, [cliPath, ...args], options);

/** Starts a Node program that serves, and waits for it to print its URLs. It is stopped when the test ends. */
export async function startProcess(args: string[], { env, cwd }: ProcessOptions = {}, node = process.execPath) {
  const child = spawn(node, args, { cwd, env: environment(env) });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const closed = once(child, 'close');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await closed)[0];
  };
  onTestFinished(() => stop());
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => resolve((output.stdout += chunk)));
    closed.then(() => reject(new Error(`It exited: ${output.stderr}`)));
  });
  const urls = output.stdout.match(/http:\/\/127\.0\.0\.1:\d+/g) ?? [];
  return { url: urls[0] ?? '', urls, output, stop, pid: child.pid };
}

export const startBrainkit = (args: string[], options?: ProcessOptions) =>
  startProcess([cliPath, ...args, '--port=0'], options);
