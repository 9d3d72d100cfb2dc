import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { apis } from '../../server/apis/index.ts';
import { findRow } from '../../server/apis/orchestration/group-rows.ts';
import { declaredBy } from '../../server/core/api.ts';
import { addOwner, findOwner } from '../../server/core/auth/owners.ts';
import {
  addToken,
  type Grant,
  kindNamed,
  listTokens,
  newToken,
  revokeTokens,
  scopeProblem,
} from '../../server/core/auth/tokens.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { type Runtime, type Work, workOn } from '../../server/core/runtime.ts';
import { masterKeyFromEnvironment } from '../../server/node/crypto/keys.ts';
import { openRuntime } from '../../server/node/open-runtime.ts';
import { seedOnce } from '../../server/node/seed/load.ts';
import { databaseUrlOption, dataOption, locationOf, type StoreFlags } from './support/options.ts';
import { formatTable, helpList } from './support/table.ts';

const { tokenKinds } = declaredBy(apis);

const kindMeanings = {
  session: 'everything in a Brainbase group',
  pat: "a user's personal access token for the group; writes need publish",
  'agent-pat': 'a PAT for one agent only',
  viewer: 'gets 404, as a member without manage access does',
  'thread-pat, task-pat': 'gets 404, as a PAT for one thread or task does',
  brainfish: "a Brainfish team's API token",
  'agent-key': 'sent with a brainfish token, for answers',
};

interface CreateFlags extends StoreFlags {
  kind: string;
  owner: string;
  scopes?: string[];
}

async function withRuntime<Result>(flags: StoreFlags, use: (runtime: Runtime) => Promise<Result>): Promise<Result> {
  const runtime = await openRuntime(locationOf(flags), masterKeyFromEnvironment());
  try {
    return await use(runtime);
  } finally {
    await runtime.store.close();
  }
}

function inStore<Result>(flags: StoreFlags, steps: (work: Work) => Promise<Result>): Promise<Result> {
  return withRuntime(flags, (runtime) => runtime.store.write('setup', (db) => steps(workOn(db, runtime))));
}

// A mistyped folder must not pass for a store with no tokens.
function requireStore({ data, databaseUrl }: StoreFlags): void {
  if (databaseUrl === undefined && !existsSync(data)) throw new StartupError(`There is no store in ${data}.`);
}

async function grantFor({ db, ids }: Work, { kind, owner, scopes }: CreateFlags): Promise<Grant> {
  if (kind === 'agent-pat') {
    const agent = await findRow(db, 'agents', owner);
    if (!agent) throw new StartupError('For an agent-pat, --owner must be the id of an agent in the store.');
    return { kind, scopes, ownerId: agent.group_id, agentId: agent.id };
  }
  const ownerKind = kindNamed(tokenKinds, kind).owner;
  const isId = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(owner);
  const { id } =
    (await findOwner(db, ownerKind, owner)) ??
    (await addOwner(db, { id: isId ? owner.toLowerCase() : ids.uuid(), kind: ownerKind, name: owner }));
  return { kind, scopes, ownerId: id };
}

async function create(flags: CreateFlags): Promise<void> {
  const problem = scopeProblem(tokenKinds, flags);
  if (problem) throw new StartupError(`${problem}.`);
  const kind = kindNamed(tokenKinds, flags.kind);
  const token = newToken(kind);
  const { id, ownerId } = await inStore(flags, async (work) => {
    await seedOnce(work);
    const grant = await grantFor(work, flags);
    return { ...grant, id: await addToken(work, token, grant) };
  });
  console.error(`Made token ${id} for ${kind.owner} ${ownerId}. It is shown only this once.`);
  console.log(token);
}

async function list(flags: StoreFlags): Promise<void> {
  requireStore(flags);
  const tokens = await withRuntime(flags, ({ store }) => store.read(listTokens));
  const rows = tokens.map(({ id, kind, owner, agent_id, scopes, is_demo, created_at, revoked_at }) => {
    const state = revoked_at ? 'revoked' : is_demo ? 'demo' : 'live';
    return [id, kind, agent_id ?? owner, scopes || '-', created_at, state];
  });
  console.log(formatTable([['ID', 'KIND', 'OWNER', 'SCOPES', 'CREATED', 'STATE'], ...rows]));
}

async function revoke(id: string, flags: StoreFlags): Promise<void> {
  requireStore(flags);
  // The argument is not echoed: someone may pass the token itself.
  if ((await inStore(flags, (work) => revokeTokens(work, 'id', id.toLowerCase()))) === 0) {
    throw new StartupError('No live token has that id. `brainkit token list` shows the ids.');
  }
  console.log('Revoked.');
}

export function configure(command: Command): void {
  command
    .command('create')
    .description('make a credential and print it')
    .addOption(new Option('--kind <kind>', 'what the credential is').choices(Object.keys(tokenKinds)).default('pat'))
    .requiredOption('--owner <owner>', 'a group or team by name or id, made if new; for an agent-pat, an agent id')
    .option('--scopes <list>', 'read,publish for a PAT, read,write for brainfish (default: both)', (text) =>
      text.split(',').map((scope) => scope.trim().toLowerCase()),
    )
    .addHelpText('after', helpList('Kinds', kindMeanings))
    .action(create);
  command.command('list').description('list the credentials, without their values').action(list);
  command.command('revoke <id>').description('end a credential at once').action(revoke);
  for (const subcommand of command.commands) subcommand.addOption(dataOption()).addOption(databaseUrlOption());
}
