import { type Command, InvalidArgumentError, Option } from 'commander';
import ipaddr from 'ipaddr.js';
import { rateLimit } from '../../sdk/generated/sandbox/limits.ts';
import { hostOf } from '../../server/apis/orchestration/rules/destination.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { describeSeed } from '../../server/core/seed-report.ts';
import { baseUrl } from '../../server/node/basics/base-url.ts';
import { masterKeyFromEnvironment } from '../../server/node/crypto/keys.ts';
import { type RunningServer, type ServerOptions, startReferenceServer } from '../../server/node/start.ts';
import { fromEnvironment } from './support/environment.ts';
import { createLogger } from './support/logger.ts';
import {
  corsOriginOption,
  databaseUrlOption,
  dataOption,
  hostOption,
  integerBetween,
  locationOf,
  portOption,
  publicUrlOption,
  repeatable,
  type StoreFlags,
} from './support/options.ts';
import { stopSignalWithDeadline } from './support/run.ts';

export interface ServeFlags extends StoreFlags {
  port: number;
  host: string;
  sandbox?: boolean;
  strict?: boolean;
  seed?: string;
  allowDestination?: string[];
  rateLimit?: number | 'off';
  corsOrigin?: string[];
  publicUrl?: string;
  allowDemoCredentials?: boolean;
}

function destination(text: string): string {
  if (ipaddr.isValidCIDR(text)) return text;
  if (ipaddr.isValid(text)) return ipaddr.parse(text).toString();
  if (/^[^\s/:@*?#]+$/.test(text) && URL.parse(`https://${text}`)) return hostOf(new URL(`https://${text}`));
  throw new InvalidArgumentError(
    'It must be a host name, an address or a CIDR range, with no scheme, port or wildcard.',
  );
}

export function addServeOptions(command: Command): Command {
  return command
    .addOption(portOption(4000))
    .addOption(hostOption())
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .addOption(
      new Option('--sandbox', 'use throwaway state, and serve the /sandbox control API').conflicts([
        'data',
        'databaseUrl',
      ]),
    )
    .option('--strict', 'with --sandbox, refuse unknown fields and operations that the vendor lacks')
    .option('--seed <file>', 'start a new store or a sandbox with this YAML or JSON file, not the demo data')
    .option(
      '--rate-limit <n|off>',
      'Brainfish requests per minute for each token (default: 25, and off in a sandbox)',
      (text) => (text.toLowerCase() === 'off' ? 'off' : integerBetween(rateLimit.minimum, rateLimit.maximum)(text)),
    )
    .addOption(corsOriginOption())
    .addOption(publicUrlOption())
    .option(
      '--allow-destination <host>',
      'let MCP servers use this private host, address or CIDR range (repeatable)',
      repeatable(destination),
    )
    .option('--allow-demo-credentials', 'accept the public demo credentials wherever the server listens');
}

function embeddingsFromEnvironment(): ServerOptions['embeddings'] {
  const url = fromEnvironment('BRAINKIT_EMBEDDINGS_URL', baseUrl);
  const model = fromEnvironment('BRAINKIT_EMBEDDINGS_MODEL', String);
  if (url && model) return { url, model, key: fromEnvironment('BRAINKIT_EMBEDDINGS_KEY', String) };
  if (url || model)
    throw new StartupError('Set both BRAINKIT_EMBEDDINGS_URL and BRAINKIT_EMBEDDINGS_MODEL, or neither.');
  return undefined;
}

export function startFromFlags(flags: ServeFlags): Promise<RunningServer> {
  if (flags.strict && !flags.sandbox) throw new StartupError('--strict needs --sandbox.');
  return startReferenceServer({
    ...flags,
    location: flags.sandbox ? { kind: 'memory' } : locationOf(flags),
    key: masterKeyFromEnvironment(),
    seedPath: flags.seed,
    egress: { allowList: flags.allowDestination ?? [] },
    rateLimit: flags.rateLimit === 'off' ? null : flags.rateLimit,
    embeddings: embeddingsFromEnvironment(),
    corsOrigins: flags.corsOrigin,
    log: createLogger(),
  });
}

export async function describeServer(server: RunningServer, flags: ServeFlags): Promise<string[]> {
  const { url } = server;
  const lines = [
    `${flags.sandbox ? 'Sandbox         ' : 'Reference server'}  ${url}`,
    `API docs          ${url}/docs/`,
    `Tools pages       ${url}/console/`,
    `MCP               ${url}/mcp`,
    ...(flags.seed && server.seedReport ? [`Seed              ${describeSeed(server.seedReport)}`] : []),
    '',
  ];
  if (server.hasWeakKey) lines.push("The store's key is too short to protect its secrets. Run `brainkit key rotate`.");
  if (flags.seed && !server.seeded) lines.push(`The store already has data, so ${flags.seed} was not loaded.`);
  if (!(await server.accepts('bbpat_demo_publish'))) {
    return [
      ...lines,
      `The demo credentials are off.${flags.sandbox ? '' : ' `brainkit token create` makes real ones.'}`,
    ];
  }
  return [
    ...lines,
    'Demo tokens       bbpat_demo_publish (orchestration), bf_api_demo with agent key agent_demo (Brainfish)',
    '',
    `curl -H 'Authorization: Bearer bbpat_demo_publish' ${url}/v2/orchestrations/00000000-0000-4000-8000-000000000101/mcp-servers`,
  ];
}

export function configure(command: Command): void {
  addServeOptions(command).action(async (flags: ServeFlags) => {
    const server = await startFromFlags(flags);
    const stopped = stopSignalWithDeadline();
    console.log((await describeServer(server, flags)).join('\n'));
    await stopped;
    await server.close();
  });
}
