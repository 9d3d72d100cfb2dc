import manifest from '../../../package.json' with { type: 'json' };
import { CannotRun } from '../../engine/http/interruptions.ts';
import { secondsSince } from '../../engine/run/results.ts';
import { jsonReport, type ReportPaths, reportFiles, save } from '../report-files.ts';
import { Recordings } from './recordings.ts';
import { htmlReport, junitReport } from './reports.ts';
import type { CheckReport } from './results.ts';

/** The flags of `brainkit check`. */
export interface CheckOptions extends ReportPaths {
  /** Base URLs without a final slash. The vendors' hosts by default. */
  url?: string[] | undefined;
}

const renderers = { junit: junitReport, json: jsonReport, html: htmlReport };

/** Checks HAR files, and writes the reports. It sends nothing. A file that is refused does not stop the others. */
export function check(files: string[], options: CheckOptions = {}): CheckReport {
  const [date, start] = [new Date().toISOString(), performance.now()];
  const outputs = reportFiles(
    options,
    files.map((file) => [file, 'A recording']),
  );
  const recordings = new Recordings(options.url);
  const refusals: string[] = [];
  for (const file of files) {
    try {
      recordings.add(file);
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      refusals.push(error.message);
    }
  }
  const { bases: urls, exchanges, incomplete, passedOver } = recordings;
  const { findings, operations } = recordings.report();
  const report: CheckReport = {
    ...{ version: manifest.version, date, files, urls },
    exitCode: refusals.length > 0 ? 2 : findings.length > 0 ? 1 : 0,
    ...{ refusals, findings, operations, exchanges, incomplete, passedOver },
    seconds: secondsSince(start),
  };
  for (const { path, format } of outputs) save(path, renderers[format](report));
  return report;
}
