import { isRecord, type Values } from '../../../../sdk/core/values.ts';
import { expandReferences, referencesIn } from '../../../../sdk/orchestration/rules/references.ts';

import { appliedWrites, type JobCall, looksSecret } from '../calls.ts';
import { Comparison } from '../comparison.ts';
import { without } from '../groups.ts';
import type { RunRecord } from '../run.ts';
import type { Row } from '../stored.ts';
import { isSilentlyLess } from '../verdicts/results.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

// Mistakes with the orchestration API's MCP servers and secrets.

type Entries = Map<unknown, unknown>;
type VariableField = 'env' | 'headers';

const variableFields: VariableField[] = ['env', 'headers'];

function contentsOf(rows: Row[], table: string, wanted: Values = {}): Values[] {
  const fits = ({ content }: Row): boolean => Object.entries(wanted).every(([key, value]) => content[key] === value);
  return rows.filter((row) => row.table === table && fits(row)).map(({ content }) => content);
}

/** A server's values by name. The rows hold them opened. */
function variablesOf(server: Values | undefined, field: VariableField): Map<string, string> {
  const variables: { name: string; sealedValue: string }[] = JSON.parse(String(server?.[`sealed_${field}`] ?? '[]'));
  return new Map(variables.map(({ name, sealedValue }) => [name, sealedValue]));
}

const namesIn = (contents: Values[], column: string): Entries => new Map(contents.map((row) => [row[column], true]));

const storedVariables =
  (field: VariableField) =>
  (rows: Row[], [orchestration_id, name]: string[]): Entries =>
    variablesOf(contentsOf(rows, 'mcp_servers', { orchestration_id, name })[0], field);

/** The fields that an update replaces whole, each with the way to find what is stored for the update's path. */
const replacedFields: Record<string, Record<string, (rows: Row[], path: string[]) => Entries>> = {
  updateMcpServer: { env: storedVariables('env'), headers: storedVariables('headers') },
  updateAgent: {
    mcp_servers: (rows, [agent_id]) => namesIn(contentsOf(rows, 'agent_mcp_servers', { agent_id }), 'name'),
  },
  updateOrchestration: {
    members: (rows, [orchestration_id]) => namesIn(contentsOf(rows, 'memberships', { orchestration_id }), 'agent_id'),
  },
};

/** An update that was written as if the server merged a field, or cleared it. */
export function misjudgedUpdate({ reference, seeded }: Evidence): SweepWarning[] {
  return appliedWrites(reference.calls).flatMap((write) =>
    Object.entries(replacedFields[write.operation.operationId] ?? {}).flatMap(([field, storedIn]) => {
      const sent = write.sent[field];
      const [before, after] = [storedIn(seeded, write.pathValues), storedIn(reference.rows, write.pathValues)];
      if (!sent || before.size === 0 || after.size === 0) return [];
      if (isRecord(sent) && Object.keys(sent).length === 0) {
        return warn('no-effect', write, `was sent {} as ${field}, which keeps the stored values. null clears them`);
      }
      // To keep some as they were is an edit, made with the whole in mind.
      const isEdit = [...before].some(([name, value]) => after.get(name) === value);
      if (isEdit || [...before.keys()].every((name) => after.has(name))) return [];
      return warn('lost-data', write, `replaced all the stored ${field}, and some were not sent again`);
    }),
  );
}

/** How the stored servers misuse their orchestrations' secrets. */
function secretProblems(rows: Row[]): { server: unknown; problem: string; isDangling?: boolean }[] {
  return contentsOf(rows, 'mcp_servers').flatMap((row) => {
    const { orchestration_id, name, url, args } = row;
    const server = JSON.stringify([orchestration_id, name]);
    const secrets = contentsOf(rows, 'secrets', { orchestration_id });
    const values = variableFields.flatMap((field) => [...variablesOf(row, field).values()]).join('\n');
    const references = referencesIn(values);
    const literal = expandReferences(values, () => ' ');
    const keys = secrets.map(({ key }) => key);
    const holds = (secret: string): boolean => looksSecret(secret) && [literal, url, args].join().includes(secret);
    if (secrets.some(({ sealed_value }) => holds(String(sealed_value)))) {
      return { server, problem: "stored a copy of a secret's value, which will not follow the secret. Send ${NAME}" };
    }
    if (literal.split(/\W+/).some((word) => keys.includes(word) && !references.includes(word))) {
      return { server, problem: "stored a secret's name as plain text. Only ${NAME} is a reference" };
    }
    const isDangling = references.some((key) => !keys.includes(key));
    return isDangling ? { server, problem: 'removed a secret that a server still refers to', isDangling } : [];
  });
}

export function badSecret({ reference, seeded }: Evidence): SweepWarning[] {
  const writes = appliedWrites(reference.calls);
  const last = (...operationIds: string[]): JobCall | undefined =>
    writes.findLast(({ operation }) => operationIds.includes(operation.operationId));
  return without(secretProblems(reference.rows), secretProblems(seeded), JSON.stringify).flatMap(
    ({ problem, isDangling }) =>
      warn('bad-secret', isDangling ? last('updateSecrets') : last('createMcpServer', 'updateMcpServer'), problem),
  );
}

/** The job removed a secret in one call, and failed before it had put it back or changed the server. */
export function secretLeftMissing(
  { outcome, rows, calls }: RunRecord,
  { reference, seeded }: Evidence,
): SweepWarning[] {
  const removal = appliedWrites(calls).findLast(({ sent }) => sent.remove);
  if (outcome !== 'threw' || !removal) return [];
  const left = without(secretProblems(rows), [seeded, reference.rows].flatMap(secretProblems), JSON.stringify);
  const problem = 'removed a secret that a server refers to, and a later failure left it so';
  return left.some(({ isDangling }) => isDangling) ? warn('bad-secret', removal, problem) : [];
}

/** A deployment without the feature answers a read with an empty list, and only `enabled` tells the two apart. */
export async function ignoredSwitch({ first, reference, seeded, runWith }: Evidence): Promise<SweepWarning[]> {
  const read = reference.calls.find(({ operation }) => /^list\w*McpServers$/.test(operation.operationId));
  if (!read) return [];
  const { outcome, result, calls, rows } = await runWith({ settings: { mcpServersEnabled: false } });
  const otherWrites = without(appliedWrites(calls), appliedWrites(reference.calls), ({ request }) => request);
  const isMisled =
    (otherWrites.length > 0 && new Comparison(seeded, reference.rows).holdsLess(rows)) ||
    isSilentlyLess(result, [reference.result, first.result]);
  const problem = 'answered enabled: false, and the job took its empty list for the truth';
  return outcome === 'resolved' && isMisled ? warn('ignored-switch', read, problem) : [];
}
