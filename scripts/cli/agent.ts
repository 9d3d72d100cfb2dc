import type { Command } from 'commander';
import { isApiError } from '../../sdk/index.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { Destination } from '../../server/node/files/destination.ts';
import { type AgentFile, describeChanges, localChanges, readAgentFile, rowsOf } from './agent/agent-file.ts';
import { type AgentFlags, addAgentOptions, agentIdOf, report, withClient } from './agent/connection.ts';
import { refuseUnmeantLoss } from './agent/losses.ts';
import { readTools } from './agent/read-tools.ts';
import { formatListings, listingsOf } from './agent/rows.ts';
import { writePulled, writePushed } from './agent/write-file.ts';
import { printable } from './support/table.ts';

const remoteChange =
  "The agent's servers have changed since the last pull. Overwrite them with push --force, or drop your edits with pull --force.";

/** `--force` replaces an agent's file that is broken, but no file of another kind or of another agent. */
function earlierFile(flags: AgentFlags, destination: Destination): AgentFile | undefined {
  try {
    return readAgentFile(flags.file);
  } catch (error) {
    if (!flags.force) throw error;
    const { text = '' } = destination;
    if (text.trim() !== '' && !/^\W*(mcp_servers|synced)\W*:/m.test(text)) {
      throw new StartupError(
        `${flags.file} is not an agent's file, so it is not replaced. Choose another with --file.`,
      );
    }
    agentIdOf(flags, /^\W*agent\W+([0-9a-f-]{36})/im.exec(text)?.[1]);
    return undefined;
  }
}

async function pull(flags: AgentFlags): Promise<void> {
  const destination = new Destination(flags.file);
  const file = earlierFile(flags, destination);
  const agent_id = agentIdOf(flags, file?.data.agent);
  const edits = file ? describeChanges(localChanges(file)) : [];
  if (edits.length > 0 && !flags.force) {
    throw new StartupError(
      `${flags.file} has local changes (${printable(edits.join(', '))}). Push those to the agent's own servers, and discard the rest with --force.`,
    );
  }
  const tools = await withClient(flags, (client) => readTools(client, agent_id));
  writePulled(destination, agent_id, tools, file);
  const { mcp_servers: own, inherited, revision } = tools;
  const text = `Pulled ${own.length} own and ${inherited.servers.length} inherited servers into ${flags.file}.`;
  report(flags, { file: flags.file, revision, servers: listingsOf(tools) }, text, inherited.warnings);
}

async function status(flags: AgentFlags): Promise<void> {
  const file = readAgentFile(flags.file);
  const agent_id = agentIdOf(flags, file?.data.agent);
  const tools = await withClient(flags, (client) => readTools(client, agent_id));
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
  if (isApiError(error, 'revision_mismatch')) throw new StartupError(remoteChange);
  const [, row, problem = ''] = (isApiError(error, 400) && /mcp_servers\[(\d+)\]\.(.*)/.exec(error.message)) || [];
  throw row ? file.errorAt(['mcp_servers', Number(row)], printable(problem)) : error;
}

async function push(flags: AgentFlags): Promise<void> {
  const file = readAgentFile(flags.file);
  if (!file) throw new StartupError(`There is no ${flags.file}. Run \`brainkit agent pull\` first.`);
  const agent_id = agentIdOf(flags, file.data.agent);
  const changes = localChanges(file);
  const { revision } = await withClient(flags, async (client) => {
    const stored = await readTools(client, agent_id);
    if (!flags.force && stored.revision !== file.data.synced.revision) throw new StartupError(remoteChange);
    if (!flags.dropValues) refuseUnmeantLoss(file, changes, stored);
    // Even a forced push is bound to the state that was just checked.
    const input = { agent_id, 'If-Match': `"${stored.revision}"`, mcp_servers: rowsOf(file) };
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
