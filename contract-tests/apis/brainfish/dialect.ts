import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { type Operation, takesAgentKey } from '../../../openapi/lib/operations.ts';
import { type ContentKind, codedRefusals, type Dialect, type ResourceKind } from '../../engine/checks/dialect.ts';
import { at, listAt, textAt } from '../../engine/http/json.ts';
import type { Reply } from '../../engine/http/messages.ts';
import { answerFlaw } from './answer-flaws.ts';
import { inputs } from './inputs.ts';
import { promisedShape } from './shapes.ts';

export const refusals = {
  ...codedRefusals(401, 'authentication_required'),
  ...codedRefusals(403, 'forbidden'),
  ...codedRefusals(404, 'not_found'),
  ...codedRefusals(409, 'conflict'),
  ...codedRefusals(422, 'validation_failed', 'unprocessable_entity'),
  ...codedRefusals(429, 'rate_limit_exceeded'),
  ...codedRefusals(500, 'internal_error'),
  payload_too_large: { status: 413, code: 'validation_failed' },
  payload_not_json: { status: 415, code: 'validation_failed' },
};

export const sessionOperations = [
  'searchSessions',
  'getSession',
  'getSessionTimeline',
  'generateSessionInsights',
  'getAnalyticsThreads',
];

/** The vendor has these, and its guide does not. A server that follows the guide may lack them. */
export const furtherOperations = ['generateUserAnswer', 'moveDocument', 'revokeToken', ...sessionOperations];

export function codeIn(body: unknown): string | undefined {
  return textAt(body, 'error');
}

export function describeCatalog(catalog: unknown): string {
  return `catalog ${at(catalog, 'id')} (${String(at(catalog, 'name')).slice(0, 50)}), since no route deletes a catalog`;
}

const collections: ResourceKind = {
  noun: 'collection',
  create: 'createCollection',
  list: 'listCollections',
  remove: 'deleteCollection',
  nameField: 'name',
  markField: 'description',
  listArguments: () => ({ limit: 100 }),
  itemsIn: (body) => listAt(body, 'data'),
  itemIn: (body) => at(body, 'data'),
  removeArguments: (item) => ({ id: textAt(item, 'id') }),
};

// A suggested document outlives the collection that it was for. Only the kit's routes take it out of the queue.
const suggestedDocuments: ResourceKind = {
  ...collections,
  noun: 'suggestion',
  create: 'suggestNewDocument',
  list: 'listSuggestions',
  remove: 'rejectSuggestion',
  nameField: 'title',
  goneStatuses: [409],
  removeArguments: (item) => ({ suggestionId: textAt(item, 'id') }),
};

const documents: ContentKind = {
  noun: 'document',
  create: 'createDocument',
  read: 'getDocument',
  remove: 'deleteDocument',
  removeOptions: { permanent: true },
  madeBy({ collectionId, publish, parentDocumentId, template }, body, prefix): ReturnType<ContentKind['madeBy']> {
    const [id, home] = [textAt(body, 'data', 'id'), textAt(body, 'data', 'collectionId')];
    const isOwn = textAt(body, 'data', 'title')?.includes(prefix) || (home !== undefined && home === collectionId);
    const varieties = {
      astray: (home ?? collectionId) !== collectionId,
      template,
      child: parentDocumentId,
      published: publish,
    };
    const [variety = 'draft'] = Object.entries(varieties).find(([, isOne]) => isOne) ?? [];
    return id && isOwn ? { id, variety } : undefined;
  },
};

function permanentResult({ operationId, 'x-events': events }: Operation, { json, text }: Reply): string | undefined {
  if (operationId === 'createCatalog') return describeCatalog(at(json, 'data'));
  if (operationId === 'generateArticleSuggestion')
    return `task ${at(json, 'data', 'task_id')}, since no route deletes a task`;
  const id = text.match(/conversationId\W+(\w+)/)?.[1] ?? 'of an id that the target did not give';
  return events && `session ${id}, since no route deletes a session`;
}

export const dialect: Dialect = {
  name: 'brainfish',
  title: 'Brainfish',
  loadSpec: () => loadSpec('brainfish'),
  inputs,
  mainToken: 'brainfish',
  outsiderToken: 'brainfishOutsider',
  furtherTokens: (operation) => (takesAgentKey(operation) ? ['brainfishAgentKey'] : []),
  refusals,
  codeIn,
  messageIn: (body) => textAt(body, 'message'),
  promisedShape,
  responseRules: {
    undeclared: 'brainfish.responses.declared',
    unknownField: 'brainfish.responses.known-fields',
    serverError: 'brainfish.fuzz.not_a_server_error',
  },
  eventSchema: 'AnswerEvent',
  answerFlaw,
  isOptional: (operation) => operation['x-origin'] === 'kit' || furtherOperations.includes(operation.operationId),
  isPrivate: ({ operationId }) => sessionOperations.includes(operationId),
  resources: [collections, suggestedDocuments],
  contents: documents,
  leavesRecord: (operation) => operation['x-events'] !== undefined,
  permanentResult,
  requestsPerMinute: 25,
};
