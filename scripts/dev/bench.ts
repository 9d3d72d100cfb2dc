import { Argument, Command } from 'commander';
import { check } from './bench/check.ts';
import { sdk } from './bench/clients.ts';
import { commands } from './bench/commands.ts';
import { browser, inProcess } from './bench/in-process.ts';
import { scale, search, sync } from './bench/knowledge-base.ts';
import { limits } from './bench/limits.ts';
import { type Benchmark, type Finding, isSmokeRun } from './bench/measure.ts';
import { operations } from './bench/operations/index.ts';
import { postgres } from './bench/postgres.ts';
import { publish } from './bench/publish.ts';
import { refusals } from './bench/refusals.ts';
import { sandbox } from './bench/sandbox.ts';
import { sandboxMemory } from './bench/sandbox-memory.ts';
import { startup } from './bench/startup.ts';
import { sweep } from './bench/sweep.ts';
import { mix, reads, slowest } from './bench/throughput.ts';

const benchmarks: Record<string, Benchmark> = {
  operations,
  commands,
  reads,
  mix,
  slowest,
  postgres,
  startup,
  sdk,
  scale,
  search,
  sync,
  publish,
  sandbox,
  'sandbox-memory': sandboxMemory,
  'in-process': inProcess,
  sweep,
  browser,
  refusals,
  check,
  limits,
};

function verdictOf({ isMet }: Finding): string {
  if (isSmokeRun) return 'smoke run';
  if (isMet === undefined) return '';
  return isMet ? 'yes' : '**no**';
}

await new Command('npm run bench --')
  .description('measure the kit, and print a Markdown table')
  .addArgument(
    new Argument('[names...]', 'the benchmarks to run (default: all but limits)').choices(Object.keys(benchmarks)),
  )
  .action(async (names: string[]) => {
    console.log('| Measure | Measured | Target | Met |\n| --- | --- | --- | --- |');
    for (const [name, run] of Object.entries(benchmarks)) {
      if (names.length > 0 ? !names.includes(name) : name === 'limits') continue;
      for await (const finding of await run()) {
        console.log(
          `| ${finding.measure} | ${finding.measured} | ${finding.target ?? 'none'} | ${verdictOf(finding)} |`,
        );
      }
    }
  })
  .parseAsync();
