// brainkit/verify
import { htmlReport } from '../engine/reports/html.ts';
import { junitReport } from '../engine/reports/junit.ts';
import type { Report } from '../engine/run/results.ts';
import { runSuite } from '../engine/run-suite.ts';
import { writeAccepted } from './accept.ts';
import { baseCommand, type VerifyOptions } from './options.ts';
import { planRun, targetUrl } from './plan.ts';
import { jsonReport, reportFiles, save } from './report-files.ts';

export type { Config } from '../engine/config/config.ts';
export { eventually, settle } from '../engine/context/polling.ts';
export type {
  CaseResult,
  Failure,
  KnownFailure,
  Report,
  RuleResult,
  Verdict,
} from '../engine/run/results.ts';
export type { Context, OwnCase, OwnRule, VerifyOptions } from './options.ts';

const renderers = { junit: junitReport, json: jsonReport, html: htmlReport };

/**
 * Runs the contract suite against a target, and resolves to the JSON report. It prints nothing. It rejects on a
 * wrong option or config; whatever is wrong with the target is in the report.
 */
export async function verify(settings: VerifyOptions): Promise<Report> {
  const files = reportFiles(settings, typeof settings.config === 'string' ? [[settings.config, '--config']] : []);
  const url = targetUrl(settings.url);
  const { suite, options } = planRun(settings);
  const report = await runSuite(suite, { ...options, url });
  if (report.newKnownFailures && typeof settings.config === 'string') writeAccepted(suite, settings.config, report);
  for (const { path, format } of files) save(path, renderers[format](report, baseCommand(settings, url)));
  return report;
}
