import { randomBytes } from 'node:crypto';
import type { Schema } from '../../../openapi/lib/document.ts';
import { dereference, isReadOnly, jsonContent } from '../../../openapi/lib/operations.ts';
import type { CallOptions } from '../checks/call.ts';
import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import type { Session } from '../context/session.ts';
import type { TestContext } from '../context/test-context.ts';
import { streamEvents } from '../http/event-stream.ts';
import { at, textAt, type Values } from '../http/json.ts';
import { isSuccess, type Reply, statusAndBody } from '../http/messages.ts';
import { attempt, judge, outwaitLag } from './judging.ts';

/** One tenant's things, which nobody else may reach. */
export interface Estate {
  /** For each kind of thing, each way to spell the id of one. The usual way comes first. */
  ids: Record<string, Record<string, string>>;
  /** Texts that only these things hold. */
  marks: string[];
  /** Reads the things back, and enters each change in the ledger under this step. Absent if nothing is written. */
  audit?(step: string): Promise<void>;
}

export interface Intruder {
  /** Completes "getThing by …". */
  who: string;
  options: CallOptions;
  /** Another tenant, who has things of their own. Anyone else sends the owner's requests as they are. */
  isTenant?: boolean;
  tries?(operation: ContractOperation): boolean;
  /** The rule that says that such a caller is refused, whether or not harm comes of it. */
  refusedBy?(operation: ContractOperation): string | undefined;
}

export interface Doors {
  operations: ContractOperation[];
  intruders: Intruder[];
  rules: { reads: string; writes: string };
  /** Called again after a write has got through, so that one open door hides no other. */
  makeEstate(): Promise<Estate>;
  /** The kind of thing whose id goes in a place, such as `filter.collectionIds`. */
  kindIn(operation: ContractOperation, place: string): string | undefined;
  /** Valid requests, by what sets each apart. They are about the estate or, with none, about a tenant's own things. */
  requests(operation: ContractOperation, estate: Estate | undefined): Promise<Record<string, Values>>;
}

interface Place {
  path: string[];
  isList: boolean;
  isInPath: boolean;
}

interface Door {
  name: string;
  /** The request and, if it names a foreign id, the same one with an id that names nothing. */
  build(estate: Estate): Promise<{ args: Values; twin?: Values }>;
}

type Visitor = Pick<
  TestContext,
  'ledger' | 'session' | 'isStaged' | 'lastReply' | 'rule' | 'send' | 'requireAvailable'
>;

/** Callers with no token, and with tokens that are nearly right. Reports mask these tokens too. */
export function strangers({ inputs, redactor }: Session, mainToken: string): Intruder[] {
  const { value = '', variable } = inputs.tokens[mainToken] ?? {};
  const bearing = (who: string, token: string): Intruder => ({
    who,
    options: { as: null, headers: { authorization: `Bearer ${token}` } },
  });
  const cut = value.slice(0, -1);
  redactor.add({ value: cut, variable: `${variable}_CUT` });
  return [
    { who: 'a caller with no token', options: { as: null } },
    bearing('a token that is cut short', cut),
    bearing('a token with a further character', `${value}0`),
  ];
}

function placesOf({ spec, parameters, requestBody }: ContractOperation): Place[] {
  const within = (reference: Schema, path: string[]): Place[] => {
    const { properties, items } = dereference<Schema>(spec, reference);
    if (!properties) return [{ path, isList: items !== undefined, isInPath: false }];
    return Object.entries(properties).flatMap(([name, field]) => within(field, [...path, name]));
  };
  const body = jsonContent(requestBody)?.schema;
  return [
    ...parameters.map(({ name, in: place }) => ({ path: [name], isList: false, isInPath: place === 'path' })),
    ...(body ? within(body, []) : []),
  ];
}

function withValue(args: Values, [name = '', ...rest]: string[], value: unknown): Values {
  return { ...args, [name]: rest.length > 0 ? withValue(Object(args[name]), rest, value) : value };
}

/** A tenant puts a foreign id in each place of a request that is otherwise its own. A path takes each spelling. */
async function doorsOf(doors: Doors, operation: ContractOperation, intruder: Intruder, first: Estate): Promise<Door[]> {
  const requests = (estate: Estate): Promise<Record<string, Values>> =>
    doors.requests(operation, intruder.isTenant ? undefined : estate);
  const variants = Object.keys(await requests(first));
  const places = intruder.isTenant ? placesOf(operation) : [];
  const foreign = places.flatMap(({ path, isList, isInPath }) => {
    const kind = doors.kindIn(operation, path.join('.')) ?? '';
    const spellings = Object.keys(first.ids[kind] ?? {}).slice(0, isInPath ? undefined : 1);
    return spellings.flatMap((spelling, index) =>
      variants.slice(0, index === 0 && isInPath ? undefined : 1).map(
        (variant): Door => ({
          name: `${variant}, with a foreign ${spelling} as ${path.join('.')}`,
          async build(estate): ReturnType<Door['build']> {
            const [own = {}, id = ''] = [(await requests(estate))[variant], estate.ids[kind]?.[spelling]];
            const naming = (text: string): Values => withValue(own, path, isList ? [text] : text);
            return { args: naming(id), twin: naming(id.replace(/.{6}$/, randomBytes(3).toString('hex'))) };
          },
        }),
      ),
    );
  });
  // With no id in its path, a tenant's write is about nothing foreign, but a read may show everyone's things.
  const isPlainDoor = !intruder.isTenant || (!operation.path.includes('{') && isReadOnly(operation));
  const plain = variants.map(
    (variant): Door => ({
      name: variant,
      build: async (estate) => ({ args: (await requests(estate))[variant] ?? {} }),
    }),
  );
  return [...(isPlainDoor ? plain : []), ...foreign];
}

/** Whether a success has more in it than an empty list. */
function hasContent(reply: Reply): boolean {
  const inner = Object.values(at(reply.json, 'data') ?? {});
  const lists = [...Object.values(reply.json ?? {}), ...(inner.length === 1 ? inner : [])].filter(Array.isArray);
  return isSuccess(reply) && (lists.length === 0 || lists.some(({ length }) => length > 0));
}

/** Tries one door, and says whether a write may have got through it. */
async function tryDoor(
  t: Visitor,
  { rules }: Doors,
  operation: ContractOperation,
  intruder: Intruder,
  { name, build }: Door,
  estate: Estate,
): Promise<boolean> {
  const { operationId } = operation;
  const { args, twin } = await build(estate);
  const reply = await t.send({ operationId, args, ...intruder.options });
  const sent = JSON.stringify(args).toLowerCase();
  // A stream may cut a word into pieces.
  const text =
    reply.text +
    streamEvents(reply.text)
      .map((event) => textAt(event, 'content') ?? '')
      .join('');
  const shown = estate.marks.filter((mark) => !sent.includes(mark.toLowerCase()) && text.includes(mark));
  // A success shows that the id was known only if an id that names nothing fares worse.
  const getsIn = isReadOnly(operation) ? hasContent : isSuccess;
  const isTwinAlike = async (): Promise<boolean> =>
    twin !== undefined && getsIn(await t.send({ operationId, args: twin, ...intruder.options }));
  const mustBeRefused = !intruder.isTenant || twin !== undefined;
  const isOpen = mustBeRefused && !t.isStaged && getsIn(reply) && !(await isTwinAlike());
  t.lastReply = reply;
  const expected = "a refusal, or nothing of the owner's";
  const mismatch = { expected, actual: statusAndBody(reply), cause: `${intruder.who} gets in` };
  const isQuery = isReadOnly(operation);
  judge(t, rules.reads, name, shown.length === 0 && !(isOpen && isQuery), mismatch);
  if (!isQuery) judge(t, rules.writes, name, !isOpen, mismatch);
  const rule = intruder.refusedBy?.(operation);
  if (rule) judge(t, rule, name, !isSuccess(reply), { ...mismatch, expected: 'a refusal' });
  return !storesNothing(operation) && mustBeRefused && !t.isStaged && isSuccess(reply);
}

/**
 * Tries each operation as each intruder. Any refusal will do. The reads come first and the deletes last, and a refused
 * write is checked too, since a server may refuse it after it has taken effect.
 */
export async function tryEveryDoor(t: Visitor, doors: Doors): Promise<void> {
  const { reads, writes } = doors.rules;
  const rank = (one: ContractOperation): number => (storesNothing(one) ? 0 : one.method === 'delete' ? 2 : 1);
  const operations = doors.operations
    .filter((one) => !one['x-ends-token'])
    .sort((one, other) => rank(one) - rank(other));
  let estate = await doors.makeEstate();
  const audit = async (step: string): Promise<void> => {
    const entries = t.ledger.mark();
    await estate.audit?.(step);
    if (entries.disagreements().some(({ rule }) => rule === writes)) estate = await doors.makeEstate();
  };
  for (const intruder of doors.intruders) {
    for (const operation of operations.filter((one) => intruder.tries?.(one) ?? true)) {
      const charge = isReadOnly(operation) ? reads : writes;
      const title = `${operation.operationId} by ${intruder.who}`;
      const found = await attempt(t, charge, title, async () => {
        await t.requireAvailable(operation.operationId);
        return doorsOf(doors, operation, intruder, estate);
      });
      for (const door of found ?? []) {
        const name = `${title}${door.name}`;
        const mayHaveWritten = await attempt(t, charge, name, () =>
          tryDoor(t, doors, operation, intruder, { ...door, name }, estate),
        );
        if (mayHaveWritten) await audit(name);
      }
    }
    if (!estate.audit || (!intruder.isTenant && intruder !== doors.intruders.at(-1))) continue;
    await outwaitLag(t);
    await audit(`the refused writes up to those by ${intruder.who}`);
  }
}
