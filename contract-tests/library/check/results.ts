import type { TrafficReport } from '../../../server/core/traffic/types.ts';

/** How many entries were not checked, by reason. */
export interface PassedOver {
  otherHosts: number;
  preflights: number;
  /** Pages and their files, and whatever else the host serves beside the APIs. */
  otherPaths: number;
  /** The request that follows one is checked in its place. */
  redirects: number;
  cached: number;
}

/** What the files hold. */
export interface Totals extends TrafficReport {
  /** How many exchanges were checked. */
  exchanges: number;
  /** How many of those lack a body, or the whole response, and so were checked only in part. */
  incomplete: number;
  passedOver: PassedOver;
}

export interface CheckReport extends Totals {
  /** The version of brainkit. */
  version: string;
  date: string;
  files: string[];
  urls: string[];
  /** 0 with no finding, 1 with one, and 2 when a file was refused. */
  exitCode: 0 | 1 | 2;
  /** What is wrong with each file that could not be read, or had nothing to check. */
  refusals: string[];
  seconds: number;
}
