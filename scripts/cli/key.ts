import type { Command } from 'commander';
import { apis } from '../../server/apis/index.ts';
import { masterKeyFromEnvironment } from '../../server/node/crypto/keys.ts';
import { rotateKey } from '../../server/node/store/keys/rotation.ts';
import { databaseUrlOption, dataOption, locationOf, type StoreFlags } from './support/options.ts';

async function rotate(flags: StoreFlags): Promise<void> {
  const keys = { current: masterKeyFromEnvironment(), next: masterKeyFromEnvironment('BRAINKIT_NEW_KEY') };
  const { values, keyFile } = await rotateKey(locationOf(flags), keys, apis);
  const lines = [
    values === undefined
      ? 'The store already has the new key.'
      : `Encrypted the store's values again: ${values} in all.`,
    keyFile ? `The new key is in ${keyFile}. Back it up.` : 'Set BRAINKIT_KEY to the new key.',
    'Restart every server on this store. Until then it takes no writes, and cannot read secrets.',
    'API tokens keep working. MCP clients that use OAuth must connect again.',
  ];
  console.log(lines.join('\n'));
}

export function configure(command: Command): void {
  command
    .command('rotate')
    .description('encrypt a store under a new key: BRAINKIT_NEW_KEY, or for a key file a random one')
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .action(rotate);
}
