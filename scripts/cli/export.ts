import type { Command } from 'commander';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { exportAccount } from '../docs-as-code/export/export.ts';
import { addUrlOption, printWarnings, withBrainfish } from './docs-as-code/connection.ts';
import { uuid } from './support/options.ts';
import { formatTable, printable } from './support/table.ts';

const leftOut = `Not exported, because the API does not give them: a catalog's files, uploads, suggestions, earlier revisions and the trash.
Also left out: archived documents, authors, conversations, and a catalog's status and configuration, which may hold credentials.`;

async function run(folder: string, { url, collection }: { url: string; collection?: string }): Promise<void> {
  const { folders, fetched, conflicts, warnings } = await withBrainfish(url, (client, onProgress) =>
    exportAccount(folder, { client, url, collectionId: collection, onProgress }),
  );
  const rows = folders.map(({ name, documents, written, removed }) =>
    [`${name}/`, documents, written, removed].map(String),
  );
  console.log(formatTable([['FOLDER', 'DOCUMENTS', 'WRITTEN', 'REMOVED'], ...rows]));
  console.log(`\nDocuments fetched: ${fetched}. seed.json is up to date.\n${leftOut}`);
  printWarnings(warnings);
  if (conflicts.length === 0) return;
  const lines = ['These files hold local changes, and were left as they are.', ...conflicts.map(printable)];
  throw new StartupError(
    [...lines, "To get a document's version, move its file out of the folder and export again."].join('\n  '),
  );
}

export function configure(command: Command): void {
  addUrlOption(command)
    .argument('<dir>', 'the folder to write to')
    .option('--collection <id>', 'export only this collection', uuid)
    .action(run);
}
