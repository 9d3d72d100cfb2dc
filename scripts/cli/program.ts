import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

interface Entry {
  summary: string;
  load(): Promise<{ configure(command: Command): void }>;
}

// Only the command that was asked for is loaded, so none pays for another's dependencies.
const commands: Record<string, Entry> = {
  serve: { summary: 'run the reference server', load: () => import('./serve.ts') },
  mock: { summary: 'run the Prism mock', load: () => import('./mock.ts') },
  verify: { summary: 'run the contract suite against a deployment', load: () => import('./verify.ts') },
  check: { summary: "check an app's recorded traffic against the contract", load: () => import('./check.ts') },
  docs: { summary: 'write the static API docs', load: () => import('./docs.ts') },
  gateway: { summary: 'run the MCP server alone, in front of a Brainfish API', load: () => import('./gateway.ts') },
  agent: { summary: "pull, inspect and push an agent's MCP servers", load: () => import('./agent.ts') },
  mcp: { summary: "list an agent's MCP servers, or apply an .mcp.json", load: () => import('./mcp.ts') },
  publish: { summary: 'make a Brainfish collection match a Markdown folder', load: () => import('./publish.ts') },
  export: { summary: 'copy a Brainfish account to Markdown and a seed', load: () => import('./export.ts') },
  token: { summary: 'manage the credentials of a stored server', load: () => import('./token.ts') },
  key: { summary: "change a stored server's encryption key", load: () => import('./key.ts') },
};

/** The command line. Only a command that `isNeeded` has its flags and its action. The docs are generated from it too. */
export async function defineProgram(isNeeded: (name: string) => boolean): Promise<Command> {
  const program = new Command('brainkit').description(manifest.description).version(manifest.version);
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (isNeeded(name)) (await load()).configure(command);
  }
  return program;
}
