import './web-globals.ts';

export * from '../../sdk/index.ts';
export type { Fault, Finding, JournalEntry, OperationId, TrafficReport } from '../core/sandbox/helpers.ts';
export type { Seed } from '../core/sandbox/seed.ts';
export { createSandbox, demoSeed, type Sandbox, type SandboxOptions } from './sandbox.ts';
export { faultsFor, type NamedFault } from './sweep/faults-for.ts';
export type { SweepFinding } from './sweep/findings.ts';
export type { SweepOptions } from './sweep/options.ts';
export { type SweepResult, sweepFaults } from './sweep/sweep.ts';
export type { SweepWarning } from './sweep/warnings/warning.ts';
