import type { Command } from 'commander';
import { distance } from 'fastest-levenshtein';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { baseUrl } from '../../server/node/basics/base-url.ts';
import { masterKeyFromEnvironment, newMasterKey } from '../../server/node/crypto/keys.ts';
import { startGateway } from '../../server/node/mcp/gateway.ts';
import { type Upstream, vendorUpstream } from '../../server/node/mcp/upstream.ts';
import { fromEnvironment } from './support/environment.ts';
import { createLogger } from './support/logger.ts';
import { corsOriginOption, hostOption, integerBetween, portOption, publicUrlOption } from './support/options.ts';
import { stopSignalWithDeadline } from './support/run.ts';
import { helpList } from './support/table.ts';

interface GatewayFlags {
  port: number;
  host: string;
  publicUrl?: string;
  corsOrigin?: string[];
}

const meanings = {
  BRAINFISH_API_URL: `the Brainfish API to call (default: ${vendorUpstream.url})`,
  BRAINFISH_TIMEOUT: `the time-out for one attempt, in ms (default: ${vendorUpstream.timeoutMs})`,
  BRAINFISH_RETRY_ATTEMPTS: `attempts in all, after a 429 or a 5xx (default: ${vendorUpstream.attempts})`,
  BRAINFISH_RETRY_DELAY: `the wait before the first retry, in ms (default: ${vendorUpstream.baseDelayMs})`,
  BRAINKIT_KEY: 'encrypts OAuth tokens; without it, a restart signs everyone out',
};
const variables = Object.keys(meanings);

/** A name without the parts that people add or drop. */
function essence(name: string): string {
  return name.toUpperCase().replace(/(API_|BASE_)+(?=UR[LI]$)|_MS$/, '');
}

// A misspelt BRAINFISH_API_URL would quietly send every token to the vendor's host.
function refuseMisspellings(): void {
  for (const name of Object.keys(process.env).filter((candidate) => !variables.includes(candidate))) {
    const meant = variables.find((known) => distance(name, known) <= 2 || essence(name) === essence(known));
    if (meant) throw new StartupError(`${name} is not a setting. Did you mean ${meant}?`);
  }
}

function upstreamFromEnvironment(): Upstream {
  return {
    url: fromEnvironment('BRAINFISH_API_URL', baseUrl) ?? vendorUpstream.url,
    timeoutMs: fromEnvironment('BRAINFISH_TIMEOUT', integerBetween(1, 3_600_000)) ?? vendorUpstream.timeoutMs,
    attempts: fromEnvironment('BRAINFISH_RETRY_ATTEMPTS', integerBetween(0, 100)) ?? vendorUpstream.attempts,
    baseDelayMs: fromEnvironment('BRAINFISH_RETRY_DELAY', integerBetween(0, 600_000)) ?? vendorUpstream.baseDelayMs,
  };
}

export function configure(command: Command): void {
  command
    .addOption(portOption(4020))
    .addOption(hostOption())
    .addOption(publicUrlOption())
    .addOption(corsOriginOption())
    .addHelpText('after', helpList('Environment, all optional', meanings))
    .action(async (flags: GatewayFlags) => {
      refuseMisspellings();
      const upstream = upstreamFromEnvironment();
      const key = masterKeyFromEnvironment();
      const stopped = stopSignalWithDeadline();
      const gateway = await startGateway({
        ...flags,
        corsOrigins: flags.corsOrigin,
        upstream,
        key: key ?? newMasterKey(),
        log: createLogger(),
      });
      const warning = key ? '' : '\n\nBRAINKIT_KEY is not set, so a restart signs every OAuth client out.';
      console.log(`MCP gateway  ${gateway.url}/mcp\nUpstream     ${upstream.url}${warning}`);
      await stopped;
      await gateway.close();
    });
}
