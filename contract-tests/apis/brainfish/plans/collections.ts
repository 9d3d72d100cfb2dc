import { type Context, scenario } from '../builders.ts';
import { looks } from '../fixtures/collections.ts';
import { createCollection, deleteCollection, listCollections, updateCollection } from '../model/collections.ts';
import { audit } from '../model/reads.ts';
import { World } from '../model/world.ts';
import { titled } from './documents.ts';

export async function playCollections(t: Context): Promise<void> {
  const world = new World(t);
  // By name, by place and by the last change, these three come in three different orders.
  const first = await createCollection(world, { name: titled(t, 'b'), ...looks, siteEnabled: true });
  const second = await createCollection(world, {
    name: titled(t, 'c'),
    permission: 'read_write',
    sharing: false,
    siteEnabled: false,
  });
  const third = await createCollection(world, { name: titled(t, 'd') });
  await audit(world, [first, second]);

  await updateCollection(world, second, {
    description: 'Other things.',
    icon: 'beaker',
    color: '#00aa88',
    sharing: true,
    siteEnabled: true,
  });
  await updateCollection(world, first, { name: titled(t, 'e') });
  await updateCollection(world, first, { sharing: false, permission: 'read_write' });
  await updateCollection(world, first, { siteEnabled: false, description: '', permission: 'read' });
  await updateCollection(world, first, { permission: null });

  await listCollections(world, {});
  await listCollections(world, { sortBy: 'name', direction: 'ASC' });
  await listCollections(world, { sortBy: 'index' });
  await deleteCollection(world, third);
  await listCollections(world, { sortBy: 'name' });
  await audit(world, [second]);
}

export const collectionPlan = scenario({
  title: 'the life of collections',
  effect: 'write',
  rules: [
    'brainfish.collections.create',
    'brainfish.collections.update',
    'brainfish.collections.sort',
    'brainfish.collections.cascade',
    'brainfish.lists.agree',
    'brainfish.data.kept',
    'brainfish.responses.echo',
  ],
  play: playCollections,
});
