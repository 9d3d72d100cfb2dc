import { randomUUID } from 'node:crypto';
import type { Finder } from './errors.ts';
import { inAnyTeam, invalid, owned } from './errors.ts';
import { list, object, oneOf, optional, orElse, parse, parseQuery, record, text } from './input.ts';
import { fits, pageReply, paging, slice } from './listing.ts';
import type { Call, Catalog, CatalogFile, Json, Reply } from './model.ts';
import { addCatalog } from './records.ts';

const source = oneOf(
  'cms',
  'confluence',
  'discovery',
  'external',
  'freshdesk',
  'github',
  'googledrive',
  'guru',
  'helpjuice',
  'helpscout',
  'intercom',
  'notion',
  'oas',
  'readme',
  'readmev2',
  'website',
  'zendesk',
);

function catalogWith(id: string): Finder<Catalog> {
  return (team) => team.catalogs.find((catalog) => catalog.id === id.toLowerCase());
}

function view(call: Call, catalog: Catalog): Json {
  const { files, indexedFiles: _indexed, ...fields } = catalog;
  return {
    ...fields,
    teamId: call.team.id,
    createdBy: call.team.user.id,
    enabled: true,
    dailySync: false,
    contentCount: files.size,
  };
}

export function listCatalogs(call: Call): Reply {
  const input = parseQuery(call.query, {
    ...paging(25),
    source: optional(source),
    status: optional(oneOf('inprogress', 'completed', 'failed')),
  });
  const status = call.on('catalog-status-lost') && input.source !== undefined ? undefined : input.status;
  const rows = call.team.catalogs
    .filter((each) => fits<string>(input.source, each.source) && fits(status, each.status))
    .reverse();
  return pageReply(
    slice(rows, input).map((each) => view(call, each)),
    input,
    rows.length,
  );
}

export function createCatalog(call: Call): Reply {
  const input = parse(call.body, {
    name: text(1, 255),
    source,
    slug: optional(text(1, 100)),
    configurations: orElse(record, {}),
  });
  if (input.slug !== undefined && call.team.catalogs.some((each) => each.slug === input.slug))
    throw invalid('slug', 'is taken', 'not_unique');
  return { json: { data: view(call, addCatalog(call.team, input, call.now())) } };
}

export function getCatalog(call: Call): Reply {
  return { json: { data: view(call, owned(call, 'catalog', catalogWith(call.id))) } };
}

export function syncCatalog(call: Call): Reply {
  const unscoped = call.on('foreign-catalog-sync') ? inAnyTeam(call, catalogWith(call.id)) : undefined;
  const catalog = unscoped ?? owned(call, 'catalog', catalogWith(call.id));
  const input = parse(call.body, { files: list(object({ url: text(1), content: text(), title: text(1) }), 1) });
  const sent = call.on('sync-first-thousand') ? input.files.slice(0, 1000) : input.files;
  const at = call.now();
  const files = new Map<string, CatalogFile>();
  const counts = { created: 0, updated: 0, removed: 0 };
  // The url is the key, so the last of two files with one url wins.
  for (const [url, file] of new Map(sent.map((each) => [each.url, each]))) {
    const old = catalog.files.get(url);
    const same = old !== undefined && old.title === file.title && old.content === file.content;
    if (old === undefined) counts.created += 1;
    else if (!same || call.on('sync-counts-rewrites')) counts.updated += 1;
    files.set(url, same ? old : { ...file, id: old?.id ?? randomUUID(), updatedAt: at });
  }
  counts.removed = [...catalog.files.keys()].filter((url) => !files.has(url)).length;
  catalog.indexedFiles = call.on('removed-file-searchable') ? new Map([...catalog.indexedFiles, ...files]) : files;
  catalog.files = files;
  catalog.status = 'completed';
  catalog.lastSyncError = null;
  catalog.updatedAt = at;
  return { json: { data: { ...view(call, catalog), ...counts } } };
}
