import type { Dialect } from '../store.ts';

// Each term is indexed behind its team's id, so one index holds a vocabulary of its own for every team.
function teamTerms(row: string, column: string): string {
  const team = `${row}.team_id`;
  return `iif(${row}.${column} = '', '', ${team} || replace(${row}.${column}, ' ', ' ' || ${team}))`;
}

const indexed = (row: string): string => `${row}.id, ${teamTerms(row, 'title_terms')}, ${teamTerms(row, 'text_terms')}`;

const lengthOf = (row: string): string => `length(${row}.title_terms) + length(${row}.text_terms)`;

const labels = (row: string): string =>
  `${row}.id, ${row}.team_id, ${row}.source_id, ${row}.collection_id, ${row}.is_cms, ${row}.updated_at, ${lengthOf(row)}`;

const sqlite = [
  'drop trigger passage_added',
  'drop trigger passage_removed',
  'drop table passage_index',
  `create virtual table passage_index using fts5 (
    title_terms, text_terms, content = '', columnsize = 0, tokenize = "ascii tokenchars '-:'")`,
  `insert into passage_index (rowid, title_terms, text_terms) select ${indexed('passages')} from passages`,
  // One row for each time that a term occurs.
  'create virtual table passage_terms using fts5vocab (passage_index, instance)',
  // One row for each term, with the number of passages that have it.
  'create virtual table term_totals using fts5vocab (passage_index, row)',
  // A sandbox's reset puts saved rows back over those that the triggers have made, hence "on conflict replace".
  `create table passage_totals (
    team_id text primary key on conflict replace,
    passages integer not null,
    length integer not null)`,
  `insert into passage_totals select team_id, count(*), sum(${lengthOf('passages')}) from passages group by team_id`,
  // What a search filters and weighs by, apart from the text, so that many matches are read from few pages.
  'drop index passage_labels',
  `create table passage_labels (
    id integer primary key on conflict replace,
    team_id text not null,
    source_id text not null,
    collection_id text,
    is_cms integer not null,
    updated_at text not null,
    length integer not null)`,
  `insert into passage_labels select ${labels('passages')} from passages`,
  `create trigger passage_added after insert on passages begin
    insert into passage_index (rowid, title_terms, text_terms) values (${indexed('new')});
    insert into passage_labels values (${labels('new')});
    insert into passage_totals values (new.team_id, 1, ${lengthOf('new')})
    on conflict (team_id) do update set passages = passages + 1, length = length + excluded.length;
  end`,
  `create trigger passage_relabelled after update of collection_id, is_cms, updated_at on passages begin
    update passage_labels set collection_id = new.collection_id, is_cms = new.is_cms, updated_at = new.updated_at
    where id = new.id;
  end`,
  `create trigger passage_removed after delete on passages begin
    insert into passage_index (passage_index, rowid, title_terms, text_terms) values ('delete', ${indexed('old')});
    delete from passage_labels where id = old.id;
    update passage_totals set passages = passages - 1, length = length - (${lengthOf('old')})
    where team_id = old.team_id;
  end`,
];

/** Ranking and embedding look at one team's passages, and at nobody else's. */
export function teamSearch(dialect: Dialect): string[] {
  return [
    ...(dialect === 'sqlite' ? sqlite : ['drop index passages_by_team']),
    'drop index passages_by_model',
    'create index passages_by_team on passages (team_id, embedding_model)',
  ];
}
