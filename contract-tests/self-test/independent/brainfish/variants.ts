export const bugs = {
  'read-only-move':
    'The move route lacks the write check, so a read-only token moves documents. A write by that token is a 403.',
  'foreign-agent-key':
    "The agent answer route takes any team's agent key. A key belongs to one team and is not valid beside another's token.",
  'foreign-url-id':
    "A lookup by urlId or slug searches every team, so outsiders reach a document. Teams' data is private.",
  'foreign-catalog-sync':
    "A sync finds the catalog in any team and replaces its files. Nobody writes to another team's data.",
  'foreign-timeline': "The timeline route serves another team's session. Teams' conversations are private.",
  'foreign-template': "A create copies the template of another team when templateId names it. Teams' data is private.",
  'suggestion-cache-shared':
    "The duplicate cache is shared, so one team's content gives another a 409. One tenant neither blocks nor reveals another.",
  'follow-ups-any-key':
    'Follow-ups check only that an agent-key header is there, so a made-up key passes. The route requires the agent key.',
  'malformed-json-crash':
    'A body that is not JSON gives a 500. Bad input is a client error, and 500 is for faults of the server.',
  'split-utf8':
    'Each network chunk is decoded alone, which corrupts large non-ASCII text. A store returns the text it is given.',
  'collection-false-ignored':
    'A collection update ignores false for sharing and siteEnabled. The guide makes both toggles.',
  'collection-delete-keeps-drafts':
    'Deleting a collection leaves its drafts alive. The guide says that all of its documents go.',
  'color-unchecked-on-update':
    'A collection update stores any string as color. The schema demands six hex digits, and bad input is a 422.',
  'collections-sorted-after-paging':
    'Collections are paged first and sorted within the page. The sort orders the whole list.',
  'total-counts-deleted':
    'The total of the document list counts soft-deleted documents that no page holds. The total counts the listed rows.',
  'published-sort-by-creation':
    'Sorting documents by publishedAt orders them by createdAt. The guide lists these as separate sorts.',
  'empty-text-ignored':
    'An update with empty text answers 200 and keeps the old text. Any string is valid new content.',
  'refused-update-applied':
    'An update refused for an unknown collectionId still saves its title and text. A refused write changes nothing.',
  'move-leaves-grandchildren':
    'A move carries direct children only, so deeper ones stay in the old collection. Children move with their parent.',
  'move-under-descendant': 'A document can move under its own descendant, which makes a loop. Documents form a tree.',
  'search-stale-text':
    'Search keeps the old text after an update that changes the text only. Search covers the current knowledge base.',
  'search-limit-before-filter':
    'Search cuts to the limit before it filters by collection, and loses matches. The filter restricts what is searched.',
  'sync-first-thousand':
    'A sync silently keeps only the first 1,000 files. A sync is a full replace, and larger sets are normal.',
  'removed-file-searchable':
    'A file that a sync removes stays in search. The guide says that such a file is removed for good.',
  'catalog-status-lost': 'The catalog list ignores status when source is given too. Each of the two filters the list.',
  'end-event-wrong-id':
    "The end event carries the query's id as conversationId. That field names the conversation, in 25 characters.",
  'scope-lost-on-continuation':
    'The user answer route ignores collectionIds when it continues a conversation. The field limits the sources of the answer.',
  'unanswered-filter-ignored': 'Session search ignores isAnswered when it is false. The filter is a boolean.',
  'insights-force-ignored': 'Insights come from the cache even with force. The cache holds unless force is set.',
  'analytics-offset-as-page': 'Analytics treats offset as a page number and skips threads. An offset counts rows.',
} satisfies Record<string, string>;

export const readings = {
  'search-lags': 'A write shows in search after 1.5 seconds. No text promises an immediate index.',
  'search-nearest':
    'Search fills up with unrelated hits of low score, within its filters. Semantic search ranks by nearness and promises no cutoff.',
  'drafts-searchable': "Search finds the team's drafts. No text limits search to published documents.",
  'chunk-stream':
    'Both answer routes stream conversation-id, answer-text-chunk and citations, with no end. The wire notes record this form.',
  'foreign-forbidden':
    "Another team's resource gives 403, not 404. The guide has 403 for a token without access to the workspace.",
  'trash-readable':
    'A GET of a soft-deleted document answers 200 with deletedAt set. The schema has the field, and only a permanent delete removes it entirely.',
  'bad-reference-invalid':
    'A document write whose body names an unknown collection, parent or template gives 422, not 404. Those routes all list 422, and create lists no 404.',
  'children-promoted':
    "Deleting a document lifts its children to its parent's level and keeps them. No text says that they go too.",
  'sync-counts-rewrites': 'A sync counts every file it keeps as updated, changed or not. No text defines the count.',
  'timeline-empty-for-unknown':
    'The timeline of a session that the team does not have is an empty 200. That route lists no 404.',
  'code-unit-order': 'Names and titles sort by code unit, with capitals first. No text names a collation.',
  'unknown-conversation-restarts':
    'An answer for a conversationId that the team does not have starts a conversation with a fresh id. The answer routes list no 404.',
} satisfies Record<string, string>;

export type BugId = keyof typeof bugs;
export type ReadingId = keyof typeof readings;
export type Variant = BugId | ReadingId;
