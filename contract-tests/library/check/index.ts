import manifest from '../../../package.json' with { type: 'json' };
import { CannotRun } from '../../engine/http/interruptions.ts';
import { secondsSince } from '../../engine/run/results.ts';
import { jsonReport, type ReportPaths, reportFiles, save } from '../report-files.ts';
import { Reader } from './reader.ts';
import { htmlReport, junitReport } from './reports.ts';
import type { CheckReport, Totals } from './results.ts';
import { vendorsBases } from './scope.ts';

/** The flags of `brainkit check`. */
export interface CheckOptions extends ReportPaths {
  /** Base URLs without a final slash. The vendors' hosts by default. */
  url?: string[] | undefined;
}

const renderers = { junit: junitReport, json: jsonReport, html: htmlReport };

async function checkFiles(files: string[], bases: string[]): Promise<Totals & { refusals: string[] }> {
  const reader = new Reader(bases);
  // The checker loads while the reader parses the first file.
  const loading = import('./recordings.ts').then(({ Recordings }) => new Recordings(bases));
  const refusals: string[] = [];
  try {
    for (const file of files) {
      try {
        const batches = reader.read(file);
        await (await loading).add(file, batches);
      } catch (error) {
        if (!(error instanceof CannotRun)) throw error;
        refusals.push(error.message);
      }
    }
  } finally {
    reader.close();
  }
  return { refusals, ...(await loading).totals() };
}

/** Checks HAR files, and writes the reports. It sends nothing. A file that is refused does not stop the others. */
export async function check(files: string[], options: CheckOptions = {}): Promise<CheckReport> {
  const [date, start] = [new Date().toISOString(), performance.now()];
  const outputs = reportFiles(
    options,
    files.map((file) => [file, 'A recording']),
  );
  const urls = options.url ?? vendorsBases();
  const { refusals, ...totals } = await checkFiles(files, urls);
  const report: CheckReport = {
    ...{ version: manifest.version, date, files, urls },
    exitCode: refusals.length > 0 ? 2 : totals.findings.length > 0 ? 1 : 0,
    ...{ refusals, ...totals },
    seconds: secondsSince(start),
  };
  for (const { path, format } of outputs) save(path, renderers[format](report));
  return report;
}
