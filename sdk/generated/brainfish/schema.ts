// Generated from the spec by `npm run generate`. Do not edit.

export interface paths {
    "/v1/documents/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search the knowledge base
         * @description Finds published documents and catalog files, and gives the best passage of each. Drafts and templates are left out.
         */
        post: operations["searchDocuments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List documents
         * @description Gives a page of documents, drafts included, without their text.
         */
        get: operations["listDocuments"];
        put?: never;
        /**
         * Create a document
         * @description It is a draft unless `publish` is true. Documents nest up to 32 levels deep.
         */
        post: operations["createDocument"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a document
         * @description Gives the document with its whole text, by UUID or slug.
         */
        get: operations["getDocument"];
        /**
         * Change a document
         * @description Changes the given fields at once, with no review. `text` replaces all of the content.
         */
        put: operations["updateDocument"];
        post?: never;
        /**
         * Delete a document
         * @description Its children go with it. It can be restored, unless `permanent` is true, which cannot be undone.
         */
        delete: operations["deleteDocument"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a document
         * @description Puts it at the top of a collection, or under a document there. Its children follow. It cannot move under
         *     itself or one of its descendants.
         */
        post: operations["moveDocument"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/documents/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore a deleted document
         * @description Brings it back with the children that were deleted with it. A document that is not deleted stays as it is.
         */
        post: operations["restoreDocument"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/{documentId}/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suggest a change to a document
         * @description Queues the change for review, and leaves the document as it is.
         */
        post: operations["suggestDocumentChanges"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/{baseDocumentId}/suggestions/new": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suggest a new document
         * @description Queues the document for review. Nothing is created until it is accepted.
         */
        post: operations["suggestNewDocument"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/suggestions/{suggestionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a pending suggestion
         * @description Changes the given fields. A suggestion that has been reviewed cannot change.
         */
        put: operations["updateSuggestion"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/documents/suggestion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Draw articles from content
         * @description Queues a task that writes drafts or suggests changes, and gives its `task_id`. The same `content` is
         *     refused for five minutes.
         */
        post: operations["generateArticleSuggestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/tasks/{task_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a task
         * @description Gives its state and, once it has completed, what it made.
         */
        get: operations["getTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the review queue
         * @description Gives a page of suggestions. Changes to a deleted document are left out. A page that would hold more than
         *     8 MB of text is refused: lower `limit`, or set `excerpts`.
         */
        get: operations["listSuggestions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/suggestions/{suggestionId}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what a suggestion does
         * @description Gives the document before and after it. Send the `fingerprint` with an accept, and the accept does exactly
         *     what this review says, or is refused.
         */
        get: operations["getSuggestionReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/suggestions/{suggestionId}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept a suggestion
         * @description Applies a change, or creates the new document, which is published if its base is. A change is merged with
         *     later edits to other lines, and is refused when they overlap, unless `force` is true. A document may not pass 2 MB.
         *
         *     If a new document's base or collection has been deleted, it becomes a draft. If its collection is gone, it
         *     goes into the team's first.
         */
        post: operations["acceptSuggestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/suggestions/{suggestionId}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject a suggestion
         * @description Takes it out of the queue, and changes no document. `undoSuggestion` brings it back.
         */
        post: operations["rejectSuggestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/suggestions/{suggestionId}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo an accept or a rejection
         * @description Returns the suggestion to the queue. If it was accepted, this puts back what a change replaced, or soft-deletes
         *     the new document. Later edits are kept. It is refused when one of them is in the way.
         *
         *     A new document that has been edited or has children is not deleted, and the undo is refused. Accepting again
         *     reuses that document, unless it was restored, changed and deleted again. After a refused undo of a change,
         *     `getSuggestionReview` still gives the old text.
         */
        post: operations["undoSuggestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List collections
         * @description Gives a page of the team's collections.
         */
        get: operations["listCollections"];
        put?: never;
        /**
         * Create a collection
         * @description Makes an empty collection for documents.
         */
        post: operations["createCollection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a collection
         * @description Gives the collection's settings, without its documents.
         */
        get: operations["getCollection"];
        /**
         * Change a collection
         * @description Changes the given fields, and keeps the rest.
         */
        put: operations["updateCollection"];
        post?: never;
        /**
         * Delete a collection
         * @description Deletes every document in it too, and cannot be undone. A team's last collection cannot be deleted.
         */
        delete: operations["deleteCollection"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/agents/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer a question
         * @description Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
         *     continue it. Needs an agent key.
         */
        post: operations["generateAnswer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer a question, with no agent key
         * @description Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
         *     continue it.
         */
        post: operations["generateUserAnswer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{conversationId}/follow-ups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suggest follow-up questions
         * @description Gives questions that relate to a conversation's last answer. Needs an agent key if the conversation
         *     began with one.
         */
        post: operations["generateFollowUps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search conversations
         * @description Gives a page of the team's conversations, one row for each, with the latest question first.
         *     A conversation must pass every filter that is sent.
         */
        post: operations["searchSessions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a conversation
         * @description Gives a conversation with its questions and answers, oldest first. The reference server gives the latest 100.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a conversation's events
         * @description Gives what happened in a conversation, oldest first. The vendor lists no 404 here, so the reference server gives
         *     an empty list for an unknown id. It knows nothing of a visitor's place, device or referrer, so a filter on
         *     one of those gives an empty list too.
         */
        get: operations["getSessionTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Diagnose a conversation
         * @description Says what went wrong in a conversation, and what to do about it. The result is kept for 24 hours, unless `force`
         *     asks for a new one. The vendor has a model write it. The reference server applies fixed rules, and uses no model.
         */
        post: operations["generateSessionInsights"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics/threads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List conversations with their outcomes
         * @description Gives a page of the conversations that began in a range of time, newest first, each with its first question
         *     and how it ended. A thread must pass every filter that is sent, and an empty list is no filter.
         */
        post: operations["getAnalyticsThreads"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalogs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List catalogs
         * @description Gives a page of the team's catalogs, oldest first.
         */
        get: operations["listCatalogs"];
        put?: never;
        /**
         * Create a catalog
         * @description Makes an empty catalog, which a sync then fills. No operation deletes one.
         */
        post: operations["createCatalog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalogs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a catalog
         * @description Gives the catalog with the number of files that it holds.
         */
        get: operations["getCatalog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/catalogs/{id}/content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a catalog's files
         * @description Replaces the whole set. A file that is left out is deleted for good, so never send the files in
         *     batches. If the request is repeated, the counts describe the repeat.
         */
        post: operations["syncCatalogContent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check the token
         * @description Gives the user and the team that the token belongs to.
         */
        post: operations["validateToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke the token
         * @description Ends the token that this request carries, for good. A read-only token may revoke itself. The vendor
         *     allows ten such requests an hour.
         */
        post: operations["revokeToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kit/auth/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check whether the token may write
         * @description Lets a screen hide what a read-only token cannot do. `validateToken` does not say.
         */
        get: operations["getTokenAccess"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description The JSON of one `data:` line. A reader must skip types that it does not know. */
        AnswerEvent: components["schemas"]["StartEvent"] | components["schemas"]["ProgressEvent"] | components["schemas"]["ContentEvent"] | components["schemas"]["CitationsEvent"] | components["schemas"]["EndEvent"];
        /** @description A whole stream, put together by the SDK or the MCP tool. */
        Answer: {
            answer: string;
            conversationId: string;
            citations: components["schemas"]["Citation"][];
        };
        SearchQuery: {
            /** @description Words or a question. No character has a special meaning. */
            query: string;
            /**
             * Format: uuid
             * @description Search this collection only.
             */
            collectionId?: string;
            /** @description Search these collections only, and `collectionId` if that is given too. */
            collectionIds?: string[];
            /**
             * @description Find only what changed in the last day, 7 days, 30 days or 365 days.
             * @enum {string}
             */
            dateFilter?: "day" | "week" | "month" | "year";
            /**
             * @description How many results to give.
             * @default 10
             */
            limit?: number;
            /**
             * @description Leave out catalogs whose source is not `cms`.
             * @default false
             */
            cmsOnly?: boolean;
        };
        /** Format: date-time */
        Timestamp: string;
        SearchHit: {
            /** @description The id of a document or of a catalog file. */
            id: string;
            title: string;
            score: number;
            percent: number;
            /** @description The passage that matches best. */
            chunk: string;
            url: string;
            /**
             * Format: uuid
             * @description Set for a document.
             */
            collectionId?: string;
            /**
             * Format: uuid
             * @description Set for a catalog file, by the reference server only.
             */
            catalogId?: string;
            isPublic?: boolean;
            lastUpdated?: components["schemas"]["Timestamp"];
        };
        SearchResults: {
            data: components["schemas"]["SearchHit"][];
            pagination: {
                limit: number;
                /** @description How many documents and files match. */
                total: number;
            };
            query: string;
            /**
             * @description From the reference server only. `hybrid` when embeddings took part in the ranking.
             * @enum {string}
             */
            mode?: "lexical" | "hybrid";
            timestamp: components["schemas"]["Timestamp"];
        };
        /** @enum {string} */
        BrainfishErrorCode: "authentication_required" | "forbidden" | "not_found" | "conflict" | "validation_failed" | "unprocessable_entity" | "rate_limit_exceeded" | "internal_error";
        /** @description The vendor does not promise `timestamp` or `requestId`. The reference server sends both. */
        BrainfishError: {
            error: components["schemas"]["BrainfishErrorCode"];
            message: string;
            timestamp?: components["schemas"]["Timestamp"];
            /** @description Identifies the request in the server's log. */
            requestId?: string;
            /** @description From the vendor only. */
            details?: {
                [key: string]: unknown;
            };
            /**
             * @description One entry for each bad field. The reference server lists up to 1,000, and only the first for a body of more
             *     than 500 values.
             */
            validationErrors?: {
                /** @description Such as `limit` or `files[2].title`. */
                field: string;
                message: string;
                code: string;
            }[];
        };
        RateLimitError: {
            /** @enum {string} */
            error: "rate_limit_exceeded";
            message: string;
            timestamp?: components["schemas"]["Timestamp"];
            requestId?: string;
            /** @description From the vendor only. */
            details?: {
                [key: string]: unknown;
            };
        };
        /** @description From the vendor only, which gives a user as text in some answers and as an object in others. */
        Author: string | {
            id?: string;
            name?: string;
            avatarUrl?: string;
        } | null;
        DocumentSummary: {
            /** Format: uuid */
            id: string;
            /** @description `/doc/<title-slug>-<urlId>`. */
            url: string;
            urlId: string;
            title: string;
            /** @description The opening of the text. */
            summary?: string;
            /** Format: uuid */
            teamId?: string;
            /** Format: uuid */
            collectionId: string;
            /** Format: uuid */
            parentDocumentId?: string | null;
            /** @description Sorts the documents that have one parent. */
            index?: string;
            /** @description Starts at 1, and rises when the title or the text changes. */
            revision: number;
            template?: boolean;
            /** Format: uuid */
            templateId?: string | null;
            fullWidth?: boolean;
            siteEnabled?: boolean;
            /** @description Published and shown on the site. */
            isPublic?: boolean;
            hasPendingSuggestion?: boolean;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description Null for a draft.
             */
            publishedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            archivedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            deletedAt?: string | null;
            createdBy?: components["schemas"]["Author"];
            updatedBy?: components["schemas"]["Author"];
            /** @description Counts of the document's tasks. From the vendor only. */
            tasks?: {
                completed?: number;
                total?: number;
            };
        };
        Pagination: {
            offset: number;
            limit: number;
            /** @description How many there are on all pages. */
            total: number;
        };
        DocumentPage: {
            data: components["schemas"]["DocumentSummary"][];
            pagination: components["schemas"]["Pagination"];
            timestamp: components["schemas"]["Timestamp"];
        };
        StoredText: string;
        DocumentCreate: {
            /**
             * Format: uuid
             * @description The collection that will hold the document.
             */
            collectionId: string;
            /**
             * @description The title. Empty takes the template's, if there is one.
             * @default
             */
            title?: components["schemas"]["StoredText"];
            /**
             * @description The content, in Markdown. Empty takes the template's, if there is one.
             * @default
             */
            text?: components["schemas"]["StoredText"];
            /**
             * Format: uuid
             * @description A document of the same collection to nest it under.
             */
            parentDocumentId?: string | null;
            /**
             * @description Publish it now. Otherwise it is a draft.
             * @default false
             */
            publish?: boolean;
            /**
             * @description Make it a template, which search never finds.
             * @default false
             */
            template?: boolean;
            /**
             * Format: uuid
             * @description A template to start from.
             */
            templateId?: string;
        };
        Document: {
            /** Format: uuid */
            id: string;
            /** @description `/doc/<title-slug>-<urlId>`. */
            url: string;
            urlId: string;
            title: string;
            /** @description The opening of the text. */
            summary?: string;
            /** Format: uuid */
            teamId?: string;
            /** Format: uuid */
            collectionId: string;
            /** Format: uuid */
            parentDocumentId?: string | null;
            /** @description Sorts the documents that have one parent. */
            index?: string;
            /** @description Starts at 1, and rises when the title or the text changes. */
            revision?: number;
            template?: boolean;
            /** Format: uuid */
            templateId?: string | null;
            fullWidth?: boolean;
            siteEnabled?: boolean;
            /** @description Published and shown on the site. */
            isPublic?: boolean;
            hasPendingSuggestion?: boolean;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description Null for a draft.
             */
            publishedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            archivedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            deletedAt?: string | null;
            createdBy?: components["schemas"]["Author"];
            updatedBy?: components["schemas"]["Author"];
            /** @description Counts of the document's tasks. From the vendor only. */
            tasks?: {
                completed?: number;
                total?: number;
            };
        } & {
            /** @description The Markdown, exactly as it was sent. */
            text: string;
        };
        DocumentResult: {
            data: components["schemas"]["Document"];
            timestamp: components["schemas"]["Timestamp"];
        };
        DocumentUpdate: {
            /** @description The new title. The old slug keeps working. */
            title?: components["schemas"]["StoredText"];
            /** @description The whole new content, in Markdown. */
            text?: components["schemas"]["StoredText"];
            /** @description True publishes it, and false makes it a draft. */
            publish?: boolean;
            /** @description Show it at the page's full width. */
            fullWidth?: boolean;
            /**
             * Format: uuid
             * @description Move it, with its children, to the top of this collection.
             */
            collectionId?: string;
            /** @description Show it on the public site. */
            siteEnabled?: boolean;
        };
        Success: {
            success: boolean;
            timestamp: components["schemas"]["Timestamp"];
        };
        DocumentMove: {
            /**
             * Format: uuid
             * @description The collection that will hold the document.
             */
            collectionId: string;
            /**
             * Format: uuid
             * @description A document of that collection to nest it under. Without one it goes to the top.
             */
            parentDocumentId?: string | null;
            /** @description Its place among its siblings, from 0. The last by default. */
            index?: number;
        };
        MovedDocument: {
            /** Format: uuid */
            id: string;
            /** @description `/doc/<title-slug>-<urlId>`. */
            url: string;
            urlId?: string;
            title: string;
            /** @description The opening of the text. */
            summary?: string;
            /** Format: uuid */
            teamId?: string;
            /** Format: uuid */
            collectionId?: string;
            /** Format: uuid */
            parentDocumentId?: string | null;
            /** @description Sorts the documents that have one parent. */
            index?: string;
            /** @description Starts at 1, and rises when the title or the text changes. */
            revision?: number;
            template?: boolean;
            /** Format: uuid */
            templateId?: string | null;
            fullWidth?: boolean;
            siteEnabled?: boolean;
            /** @description Published and shown on the site. */
            isPublic?: boolean;
            hasPendingSuggestion?: boolean;
            createdAt?: components["schemas"]["Timestamp"];
            updatedAt?: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description Null for a draft.
             */
            publishedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            archivedAt?: string | null;
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            deletedAt?: string | null;
            createdBy?: components["schemas"]["Author"];
            updatedBy?: components["schemas"]["Author"];
            /** @description Counts of the document's tasks. From the vendor only. */
            tasks?: {
                completed?: number;
                total?: number;
            };
            /** @description From the vendor only. */
            text?: string;
        };
        Collection: {
            id: string;
            url: string;
            urlId?: string;
            name: string;
            description?: string;
            icon?: string;
            color?: string;
            /** @description Sorts the collections in the order they were made. */
            index?: string;
            /** @enum {string|null} */
            permission?: "read" | "read_write" | null;
            sharing?: boolean;
            siteEnabled?: boolean;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            /**
             * Format: date-time
             * @description From the vendor only.
             */
            deletedAt?: string | null;
            /** @description From the vendor only, which does not publish the shape of an item. */
            documents?: {
                [key: string]: unknown;
            }[];
        };
        MoveResult: {
            data: {
                /** @description The reference server gives the document that was named, and not its descendants. */
                documents: components["schemas"]["MovedDocument"][];
                /** @description The reference server gives the collection that now holds it, and then the one that it left. */
                collections: components["schemas"]["Collection"][];
            };
            timestamp: components["schemas"]["Timestamp"];
        };
        ChangeSuggestionCreate: {
            /** @description The whole content that the document should have, in Markdown. */
            text: components["schemas"]["StoredText"];
            /** @description The title that it should have. */
            title?: components["schemas"]["StoredText"];
            /**
             * @description Why it should change.
             * @default
             */
            reason?: components["schemas"]["StoredText"];
            /**
             * @description What made the suggestion.
             * @default mcp_client
             */
            source?: components["schemas"]["StoredText"];
            /** @description A reference in that source, such as a ticket's number. */
            sourceId?: components["schemas"]["StoredText"];
        };
        /** @enum {string} */
        SuggestionStatus: "pending" | "accepted" | "rejected";
        Suggestion: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "change" | "new_document";
            status: components["schemas"]["SuggestionStatus"];
            /** @description Rises with each edit, decision and undo, and when its result would become published or go on the site. */
            revision: number;
            /**
             * Format: uuid
             * @description The document to change, or a new document's base. Null when a new document has none, or it was deleted for good.
             */
            documentId: string | null;
            /** @description The document's `revision` when the change was suggested. */
            baseRevision?: number;
            /**
             * Format: uuid
             * @description Where a new document will go. Absent once that collection is deleted.
             */
            collectionId?: string;
            title: string;
            text: string;
            reason: string;
            source: string;
            sourceId?: string;
            /**
             * Format: uuid
             * @description The document that accepting it changed or made.
             */
            resultDocumentId?: string;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
        };
        SuggestionResult: {
            data: components["schemas"]["Suggestion"];
            timestamp: components["schemas"]["Timestamp"];
        };
        DocumentSuggestionCreate: {
            /** @description The new document's title. */
            title: components["schemas"]["StoredText"];
            /** @description Its content, in Markdown. */
            text: components["schemas"]["StoredText"];
            /** @description Why it is needed. Made from the title when left out. */
            reason?: components["schemas"]["StoredText"];
            /**
             * @description What made the suggestion.
             * @default mcp_client
             */
            source?: components["schemas"]["StoredText"];
            /** @description Its collection. The base document's when left out. */
            collectionId?: string;
        };
        SuggestionUpdate: {
            /** @description The suggested title. */
            title?: components["schemas"]["StoredText"];
            /** @description The suggested content, in Markdown. */
            text?: components["schemas"]["StoredText"];
            /** @description Why it is suggested. */
            reason?: components["schemas"]["StoredText"];
        };
        NonEmptyText: string;
        TaskCreate: {
            /** @description The Markdown or transcript to draw articles from. */
            content: components["schemas"]["NonEmptyText"];
            /**
             * Format: uuid
             * @description Where new articles go. The team's first collection when left out.
             */
            collection_id?: string;
            /**
             * @description True writes drafts. False suggests changes to existing documents.
             * @default false
             */
            new_article?: boolean;
        };
        TaskReceipt: {
            data: {
                task_id: string;
                status: string;
            };
            message: string;
            timestamp: components["schemas"]["Timestamp"];
        };
        Task: {
            task_id: string;
            /** @enum {string} */
            status: "queued" | "completed" | "failed";
            /** @description The drafts that it wrote. */
            documentIds: string[];
            /** @description The suggestions that it queued. */
            suggestionIds: string[];
            /** @description Why it failed. */
            error?: string;
            createdAt: components["schemas"]["Timestamp"];
        };
        TaskResult: {
            data: components["schemas"]["Task"];
            timestamp: components["schemas"]["Timestamp"];
        };
        SuggestionPage: {
            data: components["schemas"]["Suggestion"][];
            pagination: components["schemas"]["Pagination"];
            timestamp: components["schemas"]["Timestamp"];
        };
        ReviewedContent: {
            title: string;
            text: string;
        };
        SuggestionReview: {
            suggestion: components["schemas"]["Suggestion"];
            /**
             * @description What accepting a pending suggestion would do. It `applies` as written, or `merges` with later edits. A
             *     `conflict` needs `force`. One that is `too_large` would take the document past 2 MB.
             * @enum {string}
             */
            outcome?: "applies" | "merges" | "conflict" | "too_large";
            /** @description The `revision` of the document that accepting would change. */
            documentRevision?: number;
            /** @description Whether a pending suggestion's text would be published. */
            isPublished?: boolean;
            /** @description Stands for all that accepting a pending suggestion would do. Send it with the accept. */
            fingerprint?: string;
            /**
             * @description The document now. For an accepted change, the text that it replaced, and for a rejected one, the text that it
             *     was based on. Absent for a new document, unless an earlier accept made it and it has been restored.
             */
            before?: components["schemas"]["ReviewedContent"];
            /** @description What accepting would write, or wrote. For a `conflict`, what `force` would write. */
            after: components["schemas"]["ReviewedContent"];
        };
        SuggestionReviewResult: {
            data: components["schemas"]["SuggestionReview"];
            timestamp: components["schemas"]["Timestamp"];
        };
        /** @description The suggestion's `revision` that was read. The request is refused if it has another now. */
        ReadSuggestionRevision: number;
        SuggestionAcceptance: {
            /** @description Overwrite edits that were made to the document after the suggestion. */
            force?: boolean;
            suggestionRevision?: components["schemas"]["ReadSuggestionRevision"];
            /** @description The document's `revision` that was read. A change is refused if it has another now, even with `force`. */
            documentRevision?: number;
            /** @description The review's `fingerprint`. The request is refused if accepting would now do anything else, even with `force`. */
            fingerprint?: string;
        };
        SuggestionDecision: {
            suggestionRevision?: components["schemas"]["ReadSuggestionRevision"];
        };
        CollectionPage: {
            data: components["schemas"]["Collection"][];
            pagination: components["schemas"]["Pagination"];
            timestamp: components["schemas"]["Timestamp"];
        };
        /** @description A hex colour, such as `#2563EB`. */
        HexColor: string;
        CollectionCreate: {
            /** @description The collection's name. */
            name: components["schemas"]["NonEmptyText"];
            /** @description What it holds. */
            description?: components["schemas"]["StoredText"];
            /** @description An emoji or an icon's name. */
            icon?: components["schemas"]["StoredText"];
            color?: components["schemas"]["HexColor"];
            /**
             * @description What the team's members may do in it.
             * @enum {string}
             */
            permission?: "read" | "read_write";
            /** @description Allow sharing. */
            sharing?: boolean;
            /** @description Show it on the public site. */
            siteEnabled?: boolean;
        };
        CollectionResult: {
            data: components["schemas"]["Collection"];
            timestamp: components["schemas"]["Timestamp"];
        };
        CollectionUpdate: {
            /** @description The collection's name. */
            name?: components["schemas"]["NonEmptyText"];
            /** @description What it holds. */
            description?: components["schemas"]["StoredText"];
            /** @description An emoji or an icon's name. */
            icon?: components["schemas"]["StoredText"];
            color?: components["schemas"]["HexColor"];
            /**
             * @description What the team's members may do in it.
             * @enum {string|null}
             */
            permission?: "read" | "read_write" | null;
            /** @description Allow sharing. */
            sharing?: boolean;
            /** @description Show it on the public site. */
            siteEnabled?: boolean;
        };
        /** @description Identifies a conversation. An answer gives one. */
        ConversationId: string;
        Attachment: {
            /** @enum {string} */
            type: "image";
            /** Format: uri */
            url: string;
        };
        /** @description Who asks. It needs `userId`, `email` or `phone`. The reference server gives everyone the same answer. */
        Asker: {
            /** @description Your own id for the user. */
            userId?: components["schemas"]["StoredText"];
            /** Format: email */
            email?: string;
            phone?: string;
            firstName?: string;
            lastName?: string;
            /** @description Further attributes, such as a plan. */
            properties?: {
                [key: string]: unknown;
            };
        };
        Question: {
            /** @description The question. */
            query: components["schemas"]["NonEmptyText"];
            conversationId?: components["schemas"]["ConversationId"];
            /**
             * @description False gives the whole answer at once.
             * @default true
             */
            stream?: boolean;
            /**
             * @description Where the question was asked.
             * @enum {string}
             */
            channelType?: "email" | "whatsapp" | "slack" | "msteams";
            /** @description Images that go with the question. The reference server does not fetch them. */
            attachments?: components["schemas"]["Attachment"][];
            user?: components["schemas"]["Asker"];
            /** @description Names the sources. The vendor adds the collections that are set for the agent. */
            filter?: {
                collectionIds?: string[];
            };
        };
        /** @description A source of the answer. The vendor does not publish this shape. */
        Citation: {
            id?: string;
            title?: string;
            url?: string;
        };
        AnswerResult: {
            data: {
                conversationId?: string;
                query?: string;
                answer: string;
                citations?: components["schemas"]["Citation"][];
                /** @description The reference server hands no question on to a person. */
                handoff?: boolean;
            };
            timestamp?: components["schemas"]["Timestamp"];
        };
        UserQuestion: {
            /** @description The question. */
            query: components["schemas"]["NonEmptyText"];
            conversationId?: components["schemas"]["ConversationId"];
            /**
             * @description False gives the whole answer at once.
             * @default true
             */
            stream?: boolean;
            /**
             * @description Where the question was asked.
             * @enum {string}
             */
            channelType?: "email" | "whatsapp" | "slack" | "msteams";
            /** @description Images that go with the question. The reference server does not fetch them. */
            attachments?: components["schemas"]["Attachment"][];
            /** @description Answer from these collections only. */
            collectionIds?: string[];
        };
        FollowUpOptions: {
            /**
             * @description How many questions to give at most.
             * @default 3
             */
            limit?: number;
        };
        FollowUps: {
            followUps: string[];
        };
        FollowUpsResult: {
            data: components["schemas"]["FollowUps"];
            timestamp: components["schemas"]["Timestamp"];
        };
        SessionQuery: {
            /** @description Text that one of its questions holds, in any letter case. */
            query?: components["schemas"]["StoredText"];
            /** @description The conversation's id. */
            conversationId?: components["schemas"]["StoredText"];
            /**
             * Format: uuid
             * @description The Brainfish user who asked.
             */
            userId?: string;
            /** @description Your own id for the user who asked. */
            externalUserId?: components["schemas"]["StoredText"];
            /** @description The agents or widgets that were asked. An empty list is no filter. */
            widgetIds?: string[];
            /** @description Where it was asked, such as `api` or `widget`. */
            source?: components["schemas"]["StoredText"];
            /**
             * @description The feedback that it got. Null finds those with none, so leave the field out to find all.
             * @enum {string|null}
             */
            feedback?: "positive" | "negative" | null;
            /** @description Whether its last question was answered. */
            isAnswered?: boolean;
            /**
             * Format: date-time
             * @description The earliest time of its last question.
             */
            fromDate?: string;
            /**
             * Format: date-time
             * @description The latest time of its last question.
             */
            toDate?: string;
            /**
             * @description Add the questions and answers to each row.
             * @default false
             */
            includeTurns?: boolean;
            /**
             * @description The order by time of the last question.
             * @default desc
             * @enum {string}
             */
            sortOrder?: "asc" | "desc";
            /**
             * @description How many to give.
             * @default 20
             */
            limit?: number;
            /**
             * @description How many to skip.
             * @default 0
             */
            offset?: number;
        };
        /** @description One question and its answer. */
        SessionTurn: {
            id: string;
            query: string;
            /** @description Always null on the reference server. */
            rewrittenQuery: string | null;
            /** @description The answer's text. */
            suggestedAnswer: string | null;
            isAnswered: boolean;
            feedback: string | null;
            createdAt: components["schemas"]["Timestamp"];
            /** @description From the vendor only. */
            answerStatus?: string | null;
            /** @description From the vendor only. */
            feedbackReason?: string | null;
            /** @description From the vendor only. */
            source?: string | null;
            /** @description From the vendor only. */
            resultDocuments?: unknown[] | null;
            /** @description From the vendor only. */
            metadata?: {
                [key: string]: unknown;
            } | null;
        };
        SessionSummary: {
            id: string;
            conversationId: string | null;
            lastQuery: string;
            lastQueryAt: components["schemas"]["Timestamp"];
            turnCount: number;
            isAnswered: boolean;
            feedback: string | null;
            userId: string | null;
            externalUserId: string | null;
            source: string | null;
            widgetId: string | null;
            /** @description Only with `includeTurns`. */
            turns?: components["schemas"]["SessionTurn"][];
        };
        SessionPage: {
            data: components["schemas"]["SessionSummary"][];
            pagination: components["schemas"]["Pagination"];
            timestamp: components["schemas"]["Timestamp"];
        };
        Session: {
            conversationId: string;
            teamId: string;
            startedAt: components["schemas"]["Timestamp"];
            endedAt: components["schemas"]["Timestamp"];
            /** @description The visit that it was part of. Always null on the reference server. */
            sessionId: string | null;
            /** @description The page on which it began. */
            startedAtUrl: string | null;
            /** @description The ids of its questions. */
            searchQueryIds: string[];
            turnCount: number;
            turns: components["schemas"]["SessionTurn"][];
        };
        SessionResult: {
            data: components["schemas"]["Session"];
            timestamp: components["schemas"]["Timestamp"];
        };
        /** @description A field that is not known is empty. */
        TimelineEvent: {
            id: string;
            name: string;
            /** @description The vendor promises no format. The reference server's is ISO 8601. */
            createdAt: string;
            userId: string;
            sessionId: string;
            widgetKey: string;
            conversationId: string;
            searchQueryId: string;
            path: string;
            origin: string;
            properties: {
                [key: string]: string;
            };
        };
        TimelineResult: {
            data: components["schemas"]["TimelineEvent"][];
            timestamp: components["schemas"]["Timestamp"];
        };
        InsightOptions: {
            /**
             * @description Make a new diagnosis, though one is kept.
             * @default false
             */
            force?: boolean;
        };
        SessionInsights: {
            summary: string;
            rootCause: {
                /** @enum {string} */
                category: "missing_content" | "retrieval_miss" | "hallucination" | "ambiguous_query" | "out_of_scope" | "user_confusion" | "other";
                explanation: string;
            };
            /** @enum {string} */
            severity: "low" | "medium" | "high";
            evidence: {
                type: string;
                /** @description The id of what is quoted. */
                ref: string;
                quote?: string;
            }[];
            recommendations: {
                action: string;
                rationale: string;
            }[];
            metrics: {
                turnCount: number;
                hadNegativeFeedback: boolean;
                /** @enum {string} */
                answerCoverage: "full" | "partial" | "none";
            };
        };
        InsightsResult: {
            data: components["schemas"]["SessionInsights"];
            /** @description Whether this is a diagnosis that was kept. */
            cached: boolean;
            timestamp: components["schemas"]["Timestamp"];
        };
        ThreadQuery: {
            /** @description When a thread began, in Unix milliseconds. Both ends count. */
            dateRange: {
                /** @description The earliest time, in Unix milliseconds. */
                from: number;
                /** @description The latest time, in Unix milliseconds. */
                to: number;
            };
            /** @description Where it was asked, such as `api` or `widget`. */
            sources?: components["schemas"]["StoredText"][];
            /** @description How it ended. */
            status?: ("answered" | "partial" | "unable_to_help" | "technical_issue" | "skipped")[];
            /** @description The feedback that it got. */
            feedback?: ("positive" | "negative")[];
            /** @description Text that one of its questions holds. */
            searchQuery?: components["schemas"]["StoredText"];
            /** @description The kinds of action that the agent took. The reference server takes none, so no thread passes this. */
            actions?: string[];
            /**
             * @description How many to give.
             * @default 10
             */
            limit?: number;
            /**
             * @description How many to skip.
             * @default 0
             */
            offset?: number;
        };
        AnalyticsThread: {
            /**
             * Format: uuid
             * @description On the reference server, the first question's id, which `getSession` takes.
             */
            id: string;
            /** @description The first question. */
            question: string;
            /** @description The channel, as a dashboard shows it. */
            source: {
                name: string;
                color?: string;
            };
            /**
             * @description The reference server says `technical_issue` if the last answer is incomplete. Otherwise it says whether all, some or none of the questions were answered, and never `skipped`.
             * @enum {string|null}
             */
            resolutionStatus: "answered" | "partial" | "unable_to_help" | "technical_issue" | "skipped" | null;
            /** @description When the first question was asked. */
            timestamp: components["schemas"]["Timestamp"];
            /** @description The same as `id`. */
            value: string;
            /** @description Whether anything is known of the user beside an id. */
            hasAttributes: boolean;
            /** @description How well it went. On the reference server, the share of its questions that were answered. */
            conversationScore: number | null;
        };
        ThreadPage: {
            data: components["schemas"]["AnalyticsThread"][];
            pagination: components["schemas"]["Pagination"];
            timestamp?: components["schemas"]["Timestamp"];
        };
        /**
         * @description Where the content comes from.
         * @enum {string}
         */
        CatalogSource: "cms" | "website" | "zendesk" | "github" | "notion" | "confluence" | "intercom" | "freshdesk" | "helpscout" | "readme" | "readmev2" | "oas" | "helpjuice" | "googledrive" | "guru" | "discovery" | "external";
        /**
         * @description How the last sync went. The reference server says `inprogress` until the first.
         * @enum {string}
         */
        CatalogStatus: "inprogress" | "completed" | "failed";
        Catalog: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            teamId?: string;
            name: string;
            slug?: string;
            source: string;
            status: components["schemas"]["CatalogStatus"];
            configurations?: {
                [key: string]: unknown;
            };
            lastSyncError?: string | null;
            /** @description How many files it holds. */
            contentCount?: number;
            createdAt: components["schemas"]["Timestamp"];
            updatedAt: components["schemas"]["Timestamp"];
            /** @description From the vendor only. */
            enabled?: boolean;
            /** @description From the vendor only. */
            dailySync?: boolean;
            /**
             * Format: uuid
             * @description From the vendor only.
             */
            createdBy?: string;
        };
        CatalogPage: {
            data: components["schemas"]["Catalog"][];
            pagination: components["schemas"]["Pagination"];
            timestamp: components["schemas"]["Timestamp"];
        };
        CatalogCreate: {
            /** @description The catalog's name. */
            name: components["schemas"]["NonEmptyText"];
            source: components["schemas"]["CatalogSource"];
            /** @description A key that no other catalog of the team has. */
            slug?: components["schemas"]["NonEmptyText"];
            /** @description Settings for the source, up to 32 levels deep. */
            configurations?: {
                [key: string]: unknown;
            };
        };
        CatalogResult: {
            data: components["schemas"]["Catalog"];
            timestamp: components["schemas"]["Timestamp"];
        };
        CatalogFile: {
            /** @description Identifies the file within the catalog. */
            url: components["schemas"]["NonEmptyText"];
            /** @description Markdown or plain text. */
            content: components["schemas"]["StoredText"];
            /** @description The file's title. */
            title: components["schemas"]["NonEmptyText"];
        };
        CatalogSync: {
            /** @description Every file that the catalog should hold. Any other is deleted. */
            files: components["schemas"]["CatalogFile"][];
        };
        SyncedCatalog: components["schemas"]["Catalog"] & {
            contentCount: number;
            created: number;
            /** @description Files whose title or content changed. */
            updated: number;
            removed: number;
        };
        SyncResult: {
            data: components["schemas"]["SyncedCatalog"];
            timestamp: components["schemas"]["Timestamp"];
        };
        TokenValidation: {
            valid: boolean;
            user: {
                id: string;
                name: string;
                /** Format: email */
                email: string;
                teamId: string;
                teamName?: string;
            };
            timestamp: components["schemas"]["Timestamp"];
        };
        Revocation: {
            success: boolean;
            message: string;
            timestamp: components["schemas"]["Timestamp"];
        };
        TokenAccess: {
            canWrite: boolean;
            timestamp: components["schemas"]["Timestamp"];
        };
        /** @description Opens the stream. */
        StartEvent: {
            /** @constant */
            type: "start";
            id?: string;
            conversationId?: string;
        };
        /** @description What the server is doing. It is no part of the answer. */
        ProgressEvent: {
            /** @constant */
            type: "progress";
            content?: string;
        };
        /** @description The next piece of the answer. */
        ContentEvent: {
            /** @constant */
            type: "content";
            content?: string;
        };
        /** @description The sources. */
        CitationsEvent: {
            /** @constant */
            type: "citations";
            citations?: components["schemas"]["Citation"][];
        };
        /** @description Closes a stream that opened with `start`. */
        EndEvent: {
            /** @constant */
            type: "end";
            id?: string;
            conversationId?: string;
            complete?: boolean;
        };
    };
    responses: {
        /** @description The best matches, best first. */
        Hits: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SearchResults"];
            };
        };
        /** @description A credential is missing or not valid. */
        Unauthenticated: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The body is past the size limit. */
        PayloadTooLarge: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The content type is not JSON. */
        PayloadNotJson: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The request is not valid. Nothing was changed. */
        ValidationFailed: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The rate limit is spent. */
        RateLimited: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitExhausted"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                "Retry-After": components["headers"]["RetryAfter"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["RateLimitError"];
            };
        };
        /** @description The server failed. */
        InternalError: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description A page of documents, without their text. */
        Documents: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["DocumentPage"];
            };
        };
        /** @description The document. */
        OneDocument: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["DocumentResult"];
            };
        };
        /** @description The token cannot write. */
        ReadOnlyToken: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description Something that the request names does not exist, or is another team's. */
        Missing: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description It was deleted. */
        Deleted: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Success"];
            };
        };
        /** @description What the move changed. */
        Moved: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["MoveResult"];
            };
        };
        /** @description The parent is still deleted. */
        ParentDeleted: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The suggestion. */
        OneSuggestion: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SuggestionResult"];
            };
        };
        /** @description The suggestion no longer applies. */
        ReviewConflict: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The task is queued. */
        TaskQueued: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TaskReceipt"];
            };
        };
        /** @description The same content was sent within five minutes. */
        DuplicateTask: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The task. */
        OneTask: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TaskResult"];
            };
        };
        /** @description A page of suggestions. */
        Suggestions: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SuggestionPage"];
            };
        };
        /** @description The suggestion, with the document before and after it. */
        OneSuggestionReview: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SuggestionReviewResult"];
            };
        };
        /** @description A page of collections. */
        Collections: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CollectionPage"];
            };
        };
        /** @description The collection. */
        OneCollection: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CollectionResult"];
            };
        };
        /** @description It is the team's last collection, or the request is not valid. */
        LastCollection: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /**
         * @description Server-sent events, or JSON when `stream` is false. Each `data:` line is an `AnswerEvent`.
         *
         *     A stream that opens with `start` is whole once its `end` has come. The vendor has a second form, which opens
         *     with `conversation-id`, sends its text as `answer-text-chunk`, and has no `end`. That one is whole when the
         *     response closes cleanly. The reference server sends the first.
         */
        AnswerStream: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "text/event-stream": string;
                "application/json": components["schemas"]["AnswerResult"];
            };
        };
        /** @description Questions that the knowledge base can answer. */
        FollowUpQuestions: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["FollowUpsResult"];
            };
        };
        /** @description The request is not valid, or the conversation has no answer yet. */
        NoAnswerYet: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description A page of conversations. */
        Sessions: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SessionPage"];
            };
        };
        /** @description The conversation. */
        OneSession: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SessionResult"];
            };
        };
        /** @description The events. */
        Timeline: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TimelineResult"];
            };
        };
        /** @description The diagnosis. */
        Diagnosis: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["InsightsResult"];
            };
        };
        /** @description A page of threads. */
        Threads: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ThreadPage"];
            };
        };
        /** @description A page of catalogs. */
        Catalogs: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CatalogPage"];
            };
        };
        /** @description The catalog. */
        OneCatalog: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CatalogResult"];
            };
        };
        /** @description The slug is taken. */
        SlugTaken: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["BrainfishError"];
            };
        };
        /** @description The catalog, with what the sync changed. */
        Synced: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SyncResult"];
            };
        };
        /** @description The token's user and team. */
        TokenHolder: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TokenValidation"];
            };
        };
        /** @description The token no longer works. */
        TokenRevoked: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Revocation"];
            };
        };
        /** @description What the token may do. */
        AccessOfToken: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TokenAccess"];
            };
        };
    };
    parameters: {
        /** @description List this collection only. */
        CollectionFilter: string;
        /** @description List this document's children only. */
        ParentFilter: string;
        /** @description True lists only templates, and false leaves them out. */
        TemplateFilter: boolean;
        /** @description What to sort by. A draft counts as published before anything else. */
        DocumentSort: "createdAt" | "updatedAt" | "publishedAt" | "title";
        /** @description The direction of the sort. Ties are broken by id. */
        SortDirection: "ASC" | "DESC";
        /** @description How many to give. */
        PageLimit: number;
        /** @description How many to skip. */
        PageOffset: number;
        /**
         * @description The document's UUID, its `urlId`, or the last segment of its `url`.
         * @example 00000000-0000-4000-8000-000000000601
         */
        DocumentKey: string;
        /** @description Delete it beyond recovery. */
        PermanentDelete: boolean;
        /**
         * @description The UUID or slug of the document to change.
         * @example 00000000-0000-4000-8000-000000000601
         */
        TargetDocumentKey: string;
        /**
         * @description The UUID or slug of a document that the new one relates to.
         * @example 00000000-0000-4000-8000-000000000601
         */
        BaseDocumentKey: string;
        /**
         * @description The suggestion's id.
         * @example 00000000-0000-4000-8000-000000000801
         */
        SuggestionId: string;
        /**
         * @description The id that `generateArticleSuggestion` gave.
         * @example 00000000-0000-4000-8000-000000000901
         */
        TaskId: string;
        /** @description The state to list. */
        SuggestionStatusFilter: components["schemas"]["SuggestionStatus"];
        /** @description List this document's suggestions only. */
        DocumentFilter: string;
        /** @description The oldest first, or the most recently edited or decided first. */
        SuggestionOrder: "oldest" | "recent";
        /** @description Cut each text field to its first 200 characters. */
        SuggestionExcerpts: boolean;
        /** @description What to sort by. */
        CollectionSort: "updatedAt" | "index" | "name";
        /**
         * @description The collection's id.
         * @example 00000000-0000-4000-8000-000000000503
         */
        CollectionKey: string;
        /**
         * @description The id that an answer gave.
         * @example demo000000000000000000801
         */
        ConversationKey: components["schemas"]["ConversationId"];
        /**
         * @description The id of a conversation, or of one of its questions.
         * @example demo000000000000000000801
         */
        SessionKey: string;
        /**
         * @description The conversation's id.
         * @example demo000000000000000000801
         */
        TimelineKey: string;
        /** @description How many events to give, counted from the oldest. */
        EventLimit: number;
        /** @description Also give the events of the visit around the conversation, such as page views. */
        IncludeSessionContext: boolean;
        /** @description Give events from this time on. */
        EventsFrom: string;
        /** @description Give events up to this time. */
        EventsTo: string;
        /** @description Give events with one of these names, such as `screen_view`. */
        EventNames: string[];
        /** @description Give events from one of these countries, such as `AU`. */
        Countries: string[];
        /** @description Give events from one of these cities. */
        Cities: string[];
        /** @description Give events from one of these states or regions. */
        Regions: string[];
        /** @description Give events from one of these operating systems, such as `Windows`. */
        Systems: string[];
        /** @description Give events from one of these browsers, such as `Safari`. */
        Browsers: string[];
        /** @description Give events from one of these kinds of device, such as `mobile`. */
        Devices: string[];
        /** @description Give events of visits that came in one of these ways, such as `search`. */
        ReferrerTypes: string[];
        /** @description List catalogs of this source only. */
        SourceFilter: components["schemas"]["CatalogSource"];
        /** @description List catalogs whose last sync ended this way only. */
        CatalogStatusFilter: components["schemas"]["CatalogStatus"];
        /**
         * @description The catalog's id.
         * @example 00000000-0000-4000-8000-000000000701
         */
        CatalogId: string;
    };
    requestBodies: never;
    headers: {
        /**
         * @description Requests a minute for this token. Absent when there is no limit.
         * @example 25
         */
        RateLimitLimit: number;
        /**
         * @description Requests left in this window.
         * @example 24
         */
        RateLimitRemaining: number;
        /**
         * @description When the window ends, in Unix seconds.
         * @example 1767603660
         */
        RateLimitReset: number;
        /**
         * @description Identifies the request in the server's log. The vendor does not promise it.
         * @example req_0001
         */
        RequestId: string;
        /**
         * @description Requests left in this window.
         * @example 0
         */
        RateLimitExhausted: number;
        /**
         * @description Seconds until the window ends. The vendor does not promise it.
         * @example 1
         */
        RetryAfter: number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    searchDocuments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchQuery"];
            };
        };
        responses: {
            200: components["responses"]["Hits"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listDocuments: {
        parameters: {
            query?: {
                /** @description List this collection only. */
                collectionId?: components["parameters"]["CollectionFilter"];
                /** @description List this document's children only. */
                parentDocumentId?: string;
                /** @description True lists only templates, and false leaves them out. */
                template?: components["parameters"]["TemplateFilter"];
                /** @description What to sort by. A draft counts as published before anything else. */
                sort?: components["parameters"]["DocumentSort"];
                /** @description The direction of the sort. Ties are broken by id. */
                direction?: components["parameters"]["SortDirection"];
                /** @description How many to give. */
                limit?: number;
                /** @description How many to skip. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Documents"];
            401: components["responses"]["Unauthenticated"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    createDocument: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentCreate"];
            };
        };
        responses: {
            200: components["responses"]["OneDocument"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The document's UUID, its `urlId`, or the last segment of its `url`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneDocument"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    updateDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The document's UUID, its `urlId`, or the last segment of its `url`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentUpdate"];
            };
        };
        responses: {
            200: components["responses"]["OneDocument"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    deleteDocument: {
        parameters: {
            query?: {
                /** @description Delete it beyond recovery. */
                permanent?: components["parameters"]["PermanentDelete"];
            };
            header?: never;
            path: {
                /** @description The document's UUID, its `urlId`, or the last segment of its `url`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Deleted"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    moveDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The document's UUID, its `urlId`, or the last segment of its `url`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentMove"];
            };
        };
        responses: {
            200: components["responses"]["Moved"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    restoreDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The document's UUID, its `urlId`, or the last segment of its `url`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneDocument"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["ParentDeleted"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    suggestDocumentChanges: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The UUID or slug of the document to change. */
                documentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeSuggestionCreate"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    suggestNewDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The UUID or slug of a document that the new one relates to. */
                baseDocumentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DocumentSuggestionCreate"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    updateSuggestion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The suggestion's id. */
                suggestionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SuggestionUpdate"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["ReviewConflict"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    generateArticleSuggestion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TaskCreate"];
            };
        };
        responses: {
            200: components["responses"]["TaskQueued"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["DuplicateTask"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `generateArticleSuggestion` gave. */
                task_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneTask"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listSuggestions: {
        parameters: {
            query?: {
                /** @description The state to list. */
                status?: components["schemas"]["SuggestionStatus"];
                /** @description List this document's suggestions only. */
                documentId?: components["parameters"]["DocumentFilter"];
                /** @description The oldest first, or the most recently edited or decided first. */
                order?: components["parameters"]["SuggestionOrder"];
                /** @description Cut each text field to its first 200 characters. */
                excerpts?: components["parameters"]["SuggestionExcerpts"];
                /** @description How many to give. */
                limit?: number;
                /** @description How many to skip. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Suggestions"];
            401: components["responses"]["Unauthenticated"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getSuggestionReview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The suggestion's id. */
                suggestionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneSuggestionReview"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    acceptSuggestion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The suggestion's id. */
                suggestionId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuggestionAcceptance"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["ReviewConflict"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    rejectSuggestion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The suggestion's id. */
                suggestionId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuggestionDecision"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["ReviewConflict"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    undoSuggestion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The suggestion's id. */
                suggestionId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuggestionDecision"];
            };
        };
        responses: {
            200: components["responses"]["OneSuggestion"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            409: components["responses"]["ReviewConflict"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listCollections: {
        parameters: {
            query?: {
                /** @description What to sort by. */
                sortBy?: components["parameters"]["CollectionSort"];
                /** @description The direction of the sort. Ties are broken by id. */
                direction?: components["parameters"]["SortDirection"];
                /** @description How many to give. */
                limit?: number;
                /** @description How many to skip. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Collections"];
            401: components["responses"]["Unauthenticated"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    createCollection: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CollectionCreate"];
            };
        };
        responses: {
            200: components["responses"]["OneCollection"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getCollection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The collection's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneCollection"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    updateCollection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The collection's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CollectionUpdate"];
            };
        };
        responses: {
            200: components["responses"]["OneCollection"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    deleteCollection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The collection's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Deleted"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            422: components["responses"]["LastCollection"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    generateAnswer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Question"];
            };
        };
        responses: {
            200: components["responses"]["AnswerStream"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    generateUserAnswer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserQuestion"];
            };
        };
        responses: {
            200: components["responses"]["AnswerStream"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    generateFollowUps: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that an answer gave. */
                conversationId: components["schemas"]["ConversationId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["FollowUpOptions"];
            };
        };
        responses: {
            200: components["responses"]["FollowUpQuestions"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid, or the conversation has no answer yet. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    searchSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionQuery"];
            };
        };
        responses: {
            200: components["responses"]["Sessions"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of a conversation, or of one of its questions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneSession"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getSessionTimeline: {
        parameters: {
            query?: {
                /** @description How many events to give, counted from the oldest. */
                limit?: components["parameters"]["EventLimit"];
                /** @description Also give the events of the visit around the conversation, such as page views. */
                includeSessionContext?: components["parameters"]["IncludeSessionContext"];
                /** @description Give events from this time on. */
                fromDate?: components["parameters"]["EventsFrom"];
                /** @description Give events up to this time. */
                toDate?: components["parameters"]["EventsTo"];
                /** @description Give events with one of these names, such as `screen_view`. */
                eventNames?: components["parameters"]["EventNames"];
                /** @description Give events from one of these countries, such as `AU`. */
                country?: components["parameters"]["Countries"];
                /** @description Give events from one of these cities. */
                city?: components["parameters"]["Cities"];
                /** @description Give events from one of these states or regions. */
                region?: components["parameters"]["Regions"];
                /** @description Give events from one of these operating systems, such as `Windows`. */
                os?: components["parameters"]["Systems"];
                /** @description Give events from one of these browsers, such as `Safari`. */
                browser?: components["parameters"]["Browsers"];
                /** @description Give events from one of these kinds of device, such as `mobile`. */
                device?: components["parameters"]["Devices"];
                /** @description Give events of visits that came in one of these ways, such as `search`. */
                referrerType?: components["parameters"]["ReferrerTypes"];
            };
            header?: never;
            path: {
                /** @description The conversation's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Timeline"];
            401: components["responses"]["Unauthenticated"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    generateSessionInsights: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of a conversation, or of one of its questions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["InsightOptions"];
            };
        };
        responses: {
            200: components["responses"]["Diagnosis"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getAnalyticsThreads: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ThreadQuery"];
            };
        };
        responses: {
            200: components["responses"]["Threads"];
            401: components["responses"]["Unauthenticated"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listCatalogs: {
        parameters: {
            query?: {
                /** @description List catalogs of this source only. */
                source?: components["parameters"]["SourceFilter"];
                /** @description List catalogs whose last sync ended this way only. */
                status?: components["schemas"]["CatalogStatus"];
                /** @description How many to give. */
                limit?: number;
                /** @description How many to skip. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Catalogs"];
            401: components["responses"]["Unauthenticated"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    createCatalog: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CatalogCreate"];
            };
        };
        responses: {
            200: components["responses"]["OneCatalog"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            409: components["responses"]["SlugTaken"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getCatalog: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The catalog's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["OneCatalog"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    syncCatalogContent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The catalog's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CatalogSync"];
            };
        };
        responses: {
            200: components["responses"]["Synced"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["ReadOnlyToken"];
            404: components["responses"]["Missing"];
            413: components["responses"]["PayloadTooLarge"];
            415: components["responses"]["PayloadNotJson"];
            /** @description The request is not valid. Nothing was changed. */
            422: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrainfishError"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    validateToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["TokenHolder"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["TokenRevoked"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["Missing"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getTokenAccess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["AccessOfToken"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
}
