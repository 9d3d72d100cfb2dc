import type { Command } from 'commander';
import { isApiError } from '../../sdk/index.ts';
import { StartupError } from '../../server/startup-error.ts';
import { type AgentFile, describeChanges, localChanges, readAgentFile, rowsOf } from './agent/agent-file.ts';
import { type AgentFlags, addAgentOptions, agentIdOf, report, withClient } from './agent/connection.ts';
import { formatListings, listingsOf, valuesAtRisk } from './agent/rows.ts';
import { writePulled, writePushed } from './agent/write-file.ts';
import { printable } from './support/table.ts';

function earlierFile({ file, force }: AgentFlags): AgentFile | undefined {
  try {
    return readAgentFile(file);
  } catch (error) {
    if (force) return undefined;
    throw error;
  }
}

async function pull(flags: AgentFlags): Promise<void> {
  const file = earlierFile(flags);
  const agent_id = agentIdOf(flags, file?.data.agent);
  const edits = file ? describeChanges(localChanges(file)) : [];
  if (edits.length > 0 && !flags.force) {
    throw new StartupError(
      `${flags.file} has local changes (${printable(edits.join(', '))}). Push those to the agent's own servers, and discard the rest with --force.`,
    );
  }
  const tools = await withClient(flags, (client) => client.getAgentTools({ agent_id }));
  writePulled(flags.file, agent_id, tools, file);
  const { mcp_servers: own, inherited, revision } = tools;
  const text = `Pulled ${own.length} own and ${inherited.servers.length} inherited servers into ${flags.file}.`;
  report(flags, { file: flags.file, revision, servers: listingsOf(tools) }, text, inherited.warnings);
}

async function status(flags: AgentFlags): Promise<void> {
  const file = readAgentFile(flags.file);
  const agent_id = agentIdOf(flags, file?.data.agent);
  const tools = await withClient(flags, (client) => client.getAgentTools({ agent_id }));
  const { source, warnings } = tools.inherited;
  const servers = listingsOf(tools);
  const local = file && localChanges(file);
  const remoteChanged = file && file.data.synced.revision !== tools.revision;
  const lines = [
    source && `Inherits from ${printable(source.name)}`,
    formatListings(servers),
    local
      ? `Local changes: ${printable(describeChanges(local).join(', ')) || 'none'}`
      : `There is no ${flags.file}. Run pull.`,
    remoteChanged && "The agent's own servers have changed on the server since the last pull.",
  ];
  const data = { agent: agent_id, source, servers, localChanges: local ?? null, remoteChanged: remoteChanged ?? null };
  report(flags, data, lines.filter(Boolean).join('\n\n'), warnings);
}

function explainRefusal(error: unknown, file: AgentFile): never {
  if (isApiError(error, 'revision_mismatch')) {
    throw new StartupError(
      "The agent's servers have changed since the last pull. Overwrite them with push --force, or drop your edits with pull --force.",
    );
  }
  const [, row, problem = ''] = (isApiError(error, 400) && /mcp_servers\[(\d+)\]\.(.*)/.exec(error.message)) || [];
  throw row ? file.errorAt(['mcp_servers', Number(row)], printable(problem)) : error;
}

async function push(flags: AgentFlags): Promise<void> {
  const file = readAgentFile(flags.file);
  if (!file) throw new StartupError(`There is no ${flags.file}. Run \`brainkit agent pull\` first.`);
  const agent_id = agentIdOf(flags, file.data.agent);
  const changes = localChanges(file);
  const input = {
    agent_id,
    'If-Match': flags.force ? '*' : `"${file.data.synced.revision}"`,
    mcp_servers: rowsOf(file),
  };
  const { revision } = await withClient(flags, async (client) => {
    const atRisk = flags.dropValues
      ? []
      : valuesAtRisk(input.mcp_servers, (await client.getAgentTools({ agent_id })).mcp_servers);
    if (atRisk.length > 0) {
      throw new StartupError(
        `This would lose stored values for good: ${printable(atRisk.join(', '))}. Give them again, or pass --drop-values.`,
      );
    }
    return client.replaceAgentServers(input).catch((error) => explainRefusal(error, file));
  });
  writePushed(file, revision);
  const { inheritedEdited, ...pushed } = changes;
  const summary = printable(describeChanges({ ...pushed, inheritedEdited: false }).join(', ')) || 'no changes';
  const warning =
    'Your edit to the inherited block was not applied anywhere. Those servers belong to the orchestration.';
  report(
    flags,
    { revision, ...pushed },
    `Pushed the agent's own servers: ${summary}.`,
    inheritedEdited ? [warning] : [],
  );
}

export function configure(command: Command): void {
  command
    .command('pull')
    .description("write the agent's own servers, and what it inherits, to a YAML file")
    .option('--force', 'discard local changes')
    .action(pull);
  command.command('status').description('show the servers, overrides, suppressions and local changes').action(status);
  command
    .command('push')
    .description("send the file's own servers, and never the inherited ones")
    .option('--force', 'overwrite a newer change on the server')
    .option('--drop-values', 'go on although a stored env or header value would be lost')
    .action(push);
  command.commands.forEach(addAgentOptions);
}
