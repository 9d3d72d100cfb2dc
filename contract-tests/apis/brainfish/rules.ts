import { fuzzRules } from '../../engine/suite/fuzzing.ts';
import { about, assumed, documented, essential } from '../../engine/suite/rule.ts';
import { errorReference, guide, openApi, tool, vendorServer } from './sources.ts';

export const rules = {
  'brainfish.envelope.errors': documented(
    openApi('Error'),
    'An error has `error` and `message`, and its `timestamp` and `requestId` are text.',
  ),
  'brainfish.responses.shape': documented(
    openApi('components.schemas'),
    "A success has the fields that the vendor requires, and each of the vendor's fields has its type.",
  ),
  'brainfish.responses.declared': assumed(
    'Every status, content type, header, code and body is one that the spec declares.',
  ),
  'brainfish.responses.known-fields': assumed('A response has no field that the spec does not know.'),
  'brainfish.responses.echo': assumed(
    'A document or a collection shows every setting that was sent, such as `fullWidth`.',
  ).about('createDocument', 'updateDocument', 'createCollection', 'updateCollection'),
  'brainfish.responses.request-id': assumed(
    'Every error has a `timestamp`, and a `requestId` of its own, which is in `X-Request-Id` too.',
  ),
  'brainfish.auth.token-required': documented(
    errorReference,
    'A missing or unknown token is 401 `authentication_required`.',
  ),
  'brainfish.auth.agent-key': documented(
    guide('AI & Answers'),
    "An agent's answer, and the follow-ups to it, are 401 without a valid `agent-key`.",
  ).about('generateAnswer', 'generateFollowUps'),
  'brainfish.auth.validate': documented(tool('validate_token'), 'Validating a token gives its user and team.').about(
    'validateToken',
  ),
  'brainfish.auth.forbidden': documented(errorReference, 'A token that may not write gets 403 `forbidden` on a write.'),
  'brainfish.auth.revoke': documented(openApi('POST /v1/auth/revoke'), 'A token that has revoked itself is 401.').about(
    'revokeToken',
  ),
  'brainfish.auth.revoke-errors': assumed('Revoking a token gives the same errors as the other operations.'),
  'brainfish.auth.read-only-reads': assumed('A read-only token may list, search, validate and ask.'),
  'brainfish.auth.token-headers': assumed(
    '`x-brainfish-api-key`, then `x-api-key`, take priority over `Authorization`.',
  ),
  'brainfish.auth.teams': assumed("Another team's object is 404, and not 403."),
  'brainfish.auth.teams.reads': essential(
    'Nobody outside a team reads its data: not by an id, nor in a list, a search, an answer or an error.',
  ),
  'brainfish.auth.teams.writes': essential(
    "Only a team's own tokens that may write can change its data, or add to it.",
  ),
  'brainfish.data.kept': essential(
    'A write changes nothing that it did not name, beyond what the texts say or leave open. A refused one changes nothing.',
  ),
  'brainfish.data.intact': essential('Stored text is not cut, escaped or garbled. Markdown may be tidied.'),
  'brainfish.errors.not-found': documented(
    errorReference,
    'A document, collection or catalog that does not exist is 404 `not_found`.',
  ),
  'brainfish.errors.unknown-collection': assumed(
    'A new document in a collection that does not exist is 404 `not_found`.',
  ),
  'brainfish.errors.required': documented(
    guide('Tools Reference', 'Error Reference'),
    'A missing required parameter is 422 `validation_failed`.',
  ),
  'brainfish.errors.ranges': documented(
    guide('Tools Reference', 'Error Reference'),
    'A parameter outside its type, range or enum is 422, and one at its edge is accepted. A list may mend it instead.',
  ),
  'brainfish.errors.other-bounds': assumed(
    'A list parameter out of range, a search of over 2,000 characters and a document with no collection are 422.',
  ),
  'brainfish.errors.fields-listed': documented(
    openApi('ValidationError'),
    'The `validationErrors` of a 422 name fields that are bad.',
  ),
  'brainfish.errors.every-field': assumed(
    'The `validationErrors` of a 422 name every bad field, as the request spells it.',
  ),
  'brainfish.errors.internal': documented(errorReference, 'A failure of the server is 500 `internal_error`.'),
  'brainfish.rate-limit.refuses': documented(
    `${errorReference}; ${openApi('TooManyRequests')}`,
    'Past the limit a call is 429 `rate_limit_exceeded`, with the three `X-RateLimit` headers.',
  ),
  'brainfish.rate-limit.recovers': documented(errorReference, 'A minute later, the token works again.'),
  'brainfish.rate-limit.every-operation': assumed('Every operation counts against the limit.'),
  'brainfish.rate-limit.per-token': assumed('Each token counts down on its own, and a 429 has `Retry-After`.'),
  ...about(['createDocument'], {
    'brainfish.documents.create': documented(
      tool('create_document'),
      'A new document has the title, text and collection that were sent.',
    ),
    'brainfish.documents.defaults': documented(
      tool('create_document'),
      'By default a document is an empty draft, and not a template.',
    ),
  }),
  'brainfish.documents.slug': documented(
    `${guide('FAQ')}; ${openApi('GET /v1/documents/{id}')}`,
    'A document is read, changed and deleted by its UUID, `urlId` or slug.',
  ).about('getDocument', 'updateDocument', 'deleteDocument'),
  ...about(['updateDocument'], {
    'brainfish.documents.update': documented(
      tool('update_document'),
      'An update changes the fields that it names, and keeps the others. An edit advances `updatedAt` and `revision`.',
    ),
    'brainfish.documents.publish': documented(
      tool('update_document'),
      '`publish` publishes a document, or makes it a draft again.',
    ),
    'brainfish.documents.move': documented(tool('update_document'), 'Changing `collectionId` moves the document.'),
  }),
  'brainfish.documents.parent': documented(
    `${tool('create_document')}; ${openApi('GET /v1/documents')}`,
    '`parentDocumentId` makes a child, and the list filters by it.',
  ).about('createDocument', 'listDocuments'),
  'brainfish.documents.move-route': documented(
    openApi('POST /v1/documents/{id}/move'),
    'The move route takes a document to another collection or parent, with its children.',
  ).about('moveDocument'),
  'brainfish.documents.template': documented(
    `${tool('create_document')}; ${openApi('GET /v1/documents')}`,
    'A document can start from a template, and the list filters by `template`.',
  ).about('createDocument'),
  'brainfish.documents.delete': documented(
    tool('delete_document'),
    'A deleted document leaves the list, and a permanently deleted one is 404.',
  ).about('deleteDocument'),
  ...about(['listDocuments'], {
    'brainfish.documents.list': documented(
      `${tool('list_documents')}; ${openApi('DocumentListItem')}`,
      'The list filters by collection, and leaves out `text`.',
    ),
    'brainfish.documents.sort': documented(tool('list_documents'), 'The list sorts by `sort` and `direction`.'),
  }),
  'brainfish.documents.verbatim': assumed('Markdown comes back byte for byte.').about('createDocument', 'getDocument'),
  'brainfish.documents.revisions': assumed(
    'A change of text raises `revision`, and the old slug outlives a rename.',
  ).about('updateDocument'),
  'brainfish.documents.children-follow': assumed('Children follow their parent when it moves or is deleted.').about(
    'updateDocument',
    'moveDocument',
    'deleteDocument',
  ),
  'brainfish.documents.failed-move': assumed('A move to a collection that does not exist is 404.').about(
    'updateDocument',
    'moveDocument',
  ),
  ...about(['moveDocument'], {
    'brainfish.documents.move-parent': assumed('A move that would make a document its own ancestor is 422.'),
    'brainfish.documents.move-index': assumed("A move's `index` shows in the order of the siblings' `index` fields."),
  }),
  ...about(['listDocuments', 'listCollections', 'listCatalogs'], {
    'brainfish.lists.defaults': documented(
      tool('list_documents', 'list_collections', 'list_catalogs'),
      'A list gives 25 from offset 0 by default, last updated first.',
    ),
    'brainfish.lists.paging': documented(
      tool('list_documents', 'list_collections', 'list_catalogs'),
      '`limit` and `offset` page through a list, with no overlap and no gap, and `total` counts its rows.',
    ),
    'brainfish.lists.agree': documented(
      openApi('DocumentListItem', 'Collection', 'CatalogWithCount'),
      'A row of a list shows what a read of the same object does.',
    ),
    'brainfish.lists.ties': assumed('Pages do not overlap when the sort keys are equal.'),
  }),
  'brainfish.collections.create': documented(
    tool('create_collection'),
    'A new collection has the fields that were sent, and can be read.',
  ).about('createCollection', 'getCollection'),
  'brainfish.collections.update': documented(
    tool('update_collection'),
    'An update changes the fields that it names, and keeps the others.',
  ).about('updateCollection'),
  'brainfish.collections.sort': documented(
    tool('list_collections'),
    'The list sorts by `sortBy` and `direction`.',
  ).about('listCollections'),
  ...about(['deleteCollection'], {
    'brainfish.collections.cascade': documented(
      tool('delete_collection'),
      'Deleting a collection deletes every document in it.',
    ),
    'brainfish.collections.last': documented(
      `${tool('delete_collection')}; ${openApi('DELETE /v1/collections/{id}')}`,
      "Deleting a team's last collection is 422.",
    ),
  }),
  ...about(['searchDocuments'], {
    'brainfish.search.finds': documented(
      `${tool('search_documents')}; ${openApi('SearchResult')}`,
      'Search finds a published document by the words that it has now, and gives the matching passage.',
    ),
    'brainfish.search.collections': documented(
      tool('search_documents'),
      '`collectionId` and `collectionIds` restrict the search.',
    ),
    'brainfish.search.limit': documented(
      tool('search_documents'),
      'Search gives the `limit` best results, 10 by default.',
    ),
    'brainfish.search.date-filter': documented(
      tool('search_documents'),
      '`dateFilter` leaves out what is older than a day, week, month or year.',
    ),
    'brainfish.search.cms-only': documented(
      tool('search_documents'),
      '`cmsOnly` leaves out content that is not from a CMS.',
    ),
    'brainfish.search.deleted': essential('What was deleted is not found by search, and is not quoted in an answer.'),
    'brainfish.search.published-only': assumed('Search leaves out drafts and templates.'),
    'brainfish.search.plain-text': assumed('Quotes, operators and other scripts in a query are just text.'),
  }),
  'brainfish.answers.stream': documented(
    openApi('POST /v1/agents/answer'),
    'An answer streams its text and a `conversationId`. A stream that opens with `start` closes with a complete `end`.',
  ).about('generateAnswer'),
  ...about(['generateAnswer', 'generateUserAnswer'], {
    'brainfish.answers.sourced': documented(
      `${tool('generate_answer')}; ${openApi('UserAnswerRequest')}`,
      'An answer is drawn from the knowledge base and, on the user route, only from its `collectionIds`.',
    ),
    'brainfish.answers.conversation': documented(
      tool('generate_answer'),
      'Passing a `conversationId` continues that conversation.',
    ),
  }),
  ...about(['generateFollowUps'], {
    'brainfish.answers.follow-ups': documented(
      tool('generate_follow_ups'),
      'Follow-ups give at most `limit` questions, 3 by default, and none for an unknown conversation.',
    ),
    'brainfish.answers.too-early': documented(
      openApi('POST /v1/conversations/{conversationId}/follow-ups'),
      'Follow-ups before an answer exists are 422 `unprocessable_entity`.',
    ),
  }),
  ...about(['generateUserAnswer'], {
    'brainfish.answers.user-route': documented(
      openApi('POST /v1/users/answer'),
      'The user route needs no agent key, and streams as the agent route does.',
    ),
    'brainfish.answers.unstreamed': documented(
      `${openApi('UserAnswerRequest')}; ${vendorServer('generateUserAnswer')}`,
      'With `stream: false`, the user route gives JSON, with the text in `data.answer`.',
    ),
  }),
  'brainfish.answers.options': assumed(
    'The agent route takes `user`, `channelType` and `attachments`, and with `stream: false` gives JSON.',
  ).about('generateAnswer'),
  'brainfish.answers.keyless-follow-ups': assumed(
    'Follow-ups need no agent key in a conversation that began without one.',
  ).about('generateFollowUps'),
  ...about(['generateAnswer', 'generateUserAnswer'], {
    'brainfish.answers.citations': assumed('An answer cites its sources, within the collections that it was given.'),
    'brainfish.answers.unknown-conversation': assumed('A question in an unknown conversation is 404.'),
  }),
  'brainfish.sessions.detail': documented(
    openApi('GET /v1/sessions/{id}'),
    "A session is a conversation, and has that conversation's questions. A question's id names it too.",
  ),
  'brainfish.sessions.search': documented(
    openApi('POST /v1/sessions/search'),
    'A search gives one row for each conversation that matches its filters, in pages. `query` is part of a question, in any letter case.',
  ),
  'brainfish.sessions.timeline': documented(
    openApi('GET /v1/sessions/{id}/timeline'),
    'Events come oldest first, and obey `eventNames` and `limit`.',
  ),
  'brainfish.sessions.insights-kept': documented(
    openApi('POST /v1/sessions/{id}/insights'),
    "Insights are cached, unless `force` is sent. A question's id names its session too.",
  ),
  'brainfish.sessions.insights-expire': documented(
    openApi('POST /v1/sessions/{id}/insights'),
    'Insights are cached for 24 hours.',
  ).about('generateSessionInsights'),
  'brainfish.sessions.not-found': documented(
    openApi('GET /v1/sessions/{id}', 'POST /v1/sessions/{id}/insights'),
    'An unknown session is 404 `not_found`, and so are its insights.',
  ),
  'brainfish.sessions.filters': assumed(
    'A new conversation is soon found by its `user.userId`, channel, outcome and time, and the latest comes first.',
  ),
  'brainfish.sessions.turns': assumed('A row of a search has its `turns` only with `includeTurns`.'),
  'brainfish.sessions.events': assumed('The timeline of an unknown id is empty.'),
  'brainfish.sessions.private': assumed("Another team's session is 404, and so are its insights."),
  ...about(['getAnalyticsThreads'], {
    'brainfish.analytics.threads': documented(
      openApi('POST /v1/analytics/threads'),
      'The threads are those that match `dateRange` and the other filters, newest first, in pages.',
    ),
    'brainfish.analytics.outcomes': assumed(
      'A new conversation is soon a thread of its channel, and is `unable_to_help` if nothing was answered.',
    ),
  }),
  'brainfish.suggestions.change': documented(
    tool('suggest_document_changes'),
    'A suggested change is queued, and leaves the document as it is.',
  ).about('suggestDocumentChanges'),
  'brainfish.suggestions.new-document': documented(
    tool('suggest_new_document'),
    'A suggested document is queued with a reason, and is not created.',
  ).about('suggestNewDocument'),
  'brainfish.suggestions.update': documented(tool('update_suggestion'), 'A pending suggestion can be edited.').about(
    'updateSuggestion',
  ),
  ...about(['generateArticleSuggestion'], {
    'brainfish.suggestions.task': documented(
      tool('generate_article_suggestion'),
      'Generating article suggestions gives a `task_id`.',
    ),
    'brainfish.suggestions.duplicate': documented(
      tool('generate_article_suggestion'),
      'The same `content` within five minutes is 409 `conflict`.',
    ),
    'brainfish.suggestions.window-ends': documented(
      tool('generate_article_suggestion'),
      'After five minutes, the same `content` is accepted again.',
    ),
  }),
  'brainfish.catalogs.create': documented(
    tool('create_catalog'),
    'A new catalog has the name and source that were sent.',
  ).about('createCatalog', 'getCatalog'),
  'brainfish.catalogs.unique-slug': documented(
    tool('create_catalog'),
    "No two of a team's catalogs have one `slug`.",
  ).about('syncCatalogContent'),
  'brainfish.catalogs.list': documented(tool('list_catalogs'), 'The list filters by `source` and `status`.').about(
    'listCatalogs',
  ),
  ...about(['syncCatalogContent'], {
    'brainfish.catalogs.sync-replaces': documented(
      tool('sync_catalog_content'),
      'A sync replaces each file that it sends, and removes every file that it leaves out.',
    ),
    'brainfish.catalogs.sync-counts': documented(
      openApi('POST /v1/catalogs/{id}/content'),
      'A sync reports what it created, updated and removed, by `url`.',
    ),
    'brainfish.catalogs.searchable': documented(guide('Catalogs'), 'Synced files are found by search.'),
    'brainfish.catalogs.empty-sync': documented(
      openApi('POST /v1/catalogs/{id}/content'),
      'A sync of no files is 422.',
    ),
    'brainfish.catalogs.failed-sync': assumed('A sync with a repeated `url` is 422.'),
  }),
  'brainfish.catalogs.slug-taken': assumed('A `slug` that the team already has is 409.'),
  'brainfish.input.malformed': assumed('Broken JSON, a bad percent-escape or a NUL in stored text is 422.'),
  'brainfish.input.lenient': assumed('Unknown fields are ignored, and an optional body may be empty.'),
  'brainfish.input.limits': assumed('A body over the size limit is 413, and one nested too deeply is 422.'),
  'brainfish.input.content-type': assumed('A body that is not declared as JSON is 415.'),
  'brainfish.input.routing': assumed("An unrouted path is 404 and a wrong method 405, in this API's envelope."),
  'brainfish.kit.errors': assumed('The routes that only the reference server has give the same errors as the rest.'),
  'brainfish.kit.access': assumed('A token can learn whether it may write.').about('getTokenAccess'),
  'brainfish.kit.accept': assumed(
    'Accepting a suggestion applies it, once, and not over a newer edit unless forced.',
  ).about('acceptSuggestion'),
  'brainfish.kit.undo': assumed(
    'An accept writes what its review showed, and an undo puts the replaced text back.',
  ).about('getSuggestionReview', 'acceptSuggestion', 'undoSuggestion'),
  'brainfish.kit.reject': assumed(
    'A rejected suggestion leaves the queue until an undo, and changes no document.',
  ).about('rejectSuggestion', 'listSuggestions'),
  'brainfish.kit.restore': assumed(
    'A soft-deleted document can be restored with its children, and a purged one cannot.',
  ).about('restoreDocument'),
  'brainfish.kit.tasks': assumed('A task completes, and names the drafts or suggestions that it made.').about(
    'getTask',
  ),
  ...fuzzRules('brainfish', {
    errors: errorReference,
    lifecycle: tool('get_document', 'delete_document', 'get_collection', 'delete_collection'),
    auth: errorReference,
  }),
  'brainfish.fuzz.model': documented(
    guide('Tools Reference'),
    "Any sequence of calls leaves the state that the vendor's texts predict.",
  ),
};

export type RuleId = keyof typeof rules;
