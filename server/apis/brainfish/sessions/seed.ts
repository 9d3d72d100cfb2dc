import { parseUrl } from '../../../../sdk/core/url.ts';
import type { Place, SeedSchemas } from '../../../core/seed-source.ts';
import type { Seeder } from '../../../core/seeder.ts';
import { insertAll } from '../../../core/store/store.ts';
import { parseRealTime, realTimeProblem } from '../../../core/times.ts';
import { composeAnswer } from '../answers/rules.ts';
import { type MemoryColumns, memoryColumns, noMemory } from '../answers/store.ts';
import { newConversationId, queryColumns, userColumns } from '../answers/turns.ts';
import type { ConversationRow, ConversationSummary, TurnRow } from '../tables.ts';

type Entry = SeedSchemas['SeedConversation'];

const minute = 60_000;
const day = 24 * 60 * minute;

function endOf(seeder: Seeder, { endedAt, daysAgo }: Entry, place: Place): number {
  if (endedAt === undefined) return Date.parse(seeder.work.now) - Math.round((daysAgo ?? 0) * day);
  if (daysAgo !== undefined) throw seeder.source.errorAt([...place, 'daysAgo'], 'cannot go with endedAt');
  const time = parseRealTime(endedAt);
  if (time !== undefined) return time;
  throw seeder.source.errorAt([...place, 'endedAt'], realTimeProblem);
}

function resultOf(
  seeder: Seeder,
  { answer, cut }: SeedSchemas['SeedTurn'],
  place: Place,
): Pick<TurnRow, 'outcome' | 'answer'> {
  if (answer === undefined)
    return cut ? { outcome: 'incomplete', answer: null } : { outcome: 'unanswered', answer: composeAnswer([]) };
  if (cut) throw seeder.source.errorAt([...place, 'cut'], 'cannot go with answer');
  return { outcome: 'answered', answer };
}

function turnRows(seeder: Seeder, id: string, entry: Entry, place: Place): TurnRow[] {
  const end = endOf(seeder, entry, place);
  return entry.turns.map((turn, index) => ({
    id: seeder.id([...place, 'turns', index], turn.id),
    conversation_id: id,
    position: index + 1,
    feedback: turn.feedback ?? null,
    attachment_count: 0,
    created_at: new Date(end - (entry.turns.length - 1 - index) * minute).toISOString(),
    ...queryColumns(turn.query),
    ...resultOf(seeder, turn, [...place, 'turns', index]),
  }));
}

/** The conversation's columns that summarise its turns. The seed's schema requires at least one turn. */
function summaryOf(turns: TurnRow[]): ConversationSummary & MemoryColumns {
  const [first, last] = [turns[0], turns.at(-1)] as [TurnRow, TurnRow];
  const whole = turns.findLast(({ outcome }) => outcome !== 'incomplete');
  const topic = whole ? [whole.query, whole.outcome === 'answered' ? String(whole.answer) : ''] : [];
  return {
    ...memoryColumns({ ...noMemory, topic }),
    created_at: first.created_at,
    first_turn_id: first.id,
    last_turn_id: last.id,
    last_query_at: last.created_at,
    last_outcome: last.outcome,
    turn_count: turns.length,
    answered_count: turns.filter(({ outcome }) => outcome === 'answered').length,
    feedback: turns.findLast(({ feedback }) => feedback !== null)?.feedback ?? null,
  };
}

/** Stores the answers as they are written. Asking each question would make start-up slow. */
export async function seedConversations(
  seeder: Seeder,
  teamId: string,
  entries: Entry[] | undefined,
  listPlace: Place,
): Promise<void> {
  const conversations: ConversationRow[] = [];
  const turns: TurnRow[] = [];
  await seeder.each(listPlace, entries, async (entry, place) => {
    const { source = 'api', user, widgetId, startedAtUrl } = entry;
    if (startedAtUrl !== undefined && !parseUrl(startedAtUrl)) {
      throw seeder.source.errorAt([...place, 'startedAtUrl'], 'must be a URL');
    }
    const id = seeder.id(place, entry.id ?? newConversationId(seeder.work));
    const ownTurns = turnRows(seeder, id, entry, place);
    turns.push(...ownTurns);
    conversations.push({
      id,
      team_id: teamId,
      route: 'agent',
      source,
      user_id: null,
      widget_id: widgetId?.toLowerCase() ?? null,
      start_url: startedAtUrl ?? null,
      ...userColumns(user),
      ...summaryOf(ownTurns),
    });
  });
  const { db } = seeder.work;
  await insertAll(db, 'conversations', conversations);
  await insertAll(db, 'turns', turns);
}
