// Generated from the spec by `npm run generate`. Do not edit.

import type { CallOptions } from '../../core/options.ts';
import type { PagedMethod } from '../../core/paging.ts';
import type { ApiPromise, ApiStream } from '../../core/results.ts';
import type { Arguments, Result } from '../../core/route.ts';
import type { components, operations } from './schema.ts';

export interface BrainfishMethods {
  /**
   * Search the knowledge base.
   *
   * Finds published documents and catalog files, and gives the best passage of each. Drafts and templates are left out.
   *
   * `POST /v1/documents/search`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  searchDocuments(args: Arguments<operations['searchDocuments']>, options?: CallOptions): ApiPromise<Result<operations['searchDocuments']>>;

  /**
   * List documents.
   *
   * Gives a page of documents, drafts included, without their text.
   *
   * `GET /v1/documents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  listDocuments: PagedMethod<Arguments<operations['listDocuments']>, Result<operations['listDocuments']>, Result<operations['listDocuments']>['data'][number]>;

  /**
   * Create a document.
   *
   * It is a draft unless `publish` is true. Documents nest up to 32 levels deep.
   *
   * `POST /v1/documents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  createDocument(args: Arguments<operations['createDocument']>, options?: CallOptions): ApiPromise<Result<operations['createDocument']>>;

  /**
   * Get a document.
   *
   * Gives the document with its whole text, by UUID or slug.
   *
   * `GET /v1/documents/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getDocument(args: Arguments<operations['getDocument']>, options?: CallOptions): ApiPromise<Result<operations['getDocument']>>;

  /**
   * Change a document.
   *
   * Changes the given fields at once, with no review. `text` replaces all of the content.
   *
   * `PUT /v1/documents/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  updateDocument(args: Arguments<operations['updateDocument']>, options?: CallOptions): ApiPromise<Result<operations['updateDocument']>>;

  /**
   * Delete a document.
   *
   * Its children go with it. It can be restored, unless `permanent` is true, which cannot be undone.
   *
   * `DELETE /v1/documents/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  deleteDocument(args: Arguments<operations['deleteDocument']>, options?: CallOptions): ApiPromise<Result<operations['deleteDocument']>>;

  /**
   * Move a document.
   *
   * Puts it at the top of a collection, or under a document there. Its children follow. It cannot move under
   * itself or one of its descendants.
   *
   * `POST /v1/documents/{id}/move`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  moveDocument(args: Arguments<operations['moveDocument']>, options?: CallOptions): ApiPromise<Result<operations['moveDocument']>>;

  /**
   * Restore a deleted document.
   *
   * Brings it back with the children that were deleted with it. A document that is not deleted stays as it is.
   *
   * `POST /v1/kit/documents/{id}/restore`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The parent is still deleted.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  restoreDocument(args: Arguments<operations['restoreDocument']>, options?: CallOptions): ApiPromise<Result<operations['restoreDocument']>>;

  /**
   * Suggest a change to a document.
   *
   * Queues the change for review, and leaves the document as it is.
   *
   * `POST /v1/documents/{documentId}/suggestions`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  suggestDocumentChanges(args: Arguments<operations['suggestDocumentChanges']>, options?: CallOptions): ApiPromise<Result<operations['suggestDocumentChanges']>>;

  /**
   * Suggest a new document.
   *
   * Queues the document for review. Nothing is created until it is accepted.
   *
   * `POST /v1/documents/{baseDocumentId}/suggestions/new`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  suggestNewDocument(args: Arguments<operations['suggestNewDocument']>, options?: CallOptions): ApiPromise<Result<operations['suggestNewDocument']>>;

  /**
   * Change a pending suggestion.
   *
   * Changes the given fields. A suggestion that has been reviewed cannot change.
   *
   * `PUT /v1/documents/suggestions/{suggestionId}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The suggestion no longer applies.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  updateSuggestion(args: Arguments<operations['updateSuggestion']>, options?: CallOptions): ApiPromise<Result<operations['updateSuggestion']>>;

  /**
   * Draw articles from content.
   *
   * Queues a task that writes drafts or suggests changes, and gives its `task_id`. The same `content` is
   * refused for five minutes.
   *
   * `POST /v1/documents/suggestion`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The same content was sent within five minutes.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateArticleSuggestion(args: Arguments<operations['generateArticleSuggestion']>, options?: CallOptions): ApiPromise<Result<operations['generateArticleSuggestion']>>;

  /**
   * Follow a task.
   *
   * Gives its state and, once it has completed, what it made.
   *
   * `GET /v1/kit/tasks/{task_id}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getTask(args: Arguments<operations['getTask']>, options?: CallOptions): ApiPromise<Result<operations['getTask']>>;

  /**
   * List the review queue.
   *
   * Gives a page of suggestions. Changes to a deleted document are left out. A page that would hold more than
   * 8 MB of text is refused: lower `limit`, or set `excerpts`.
   *
   * `GET /v1/kit/suggestions`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  listSuggestions: PagedMethod<Arguments<operations['listSuggestions']>, Result<operations['listSuggestions']>, Result<operations['listSuggestions']>['data'][number]>;

  /**
   * See what a suggestion does.
   *
   * Gives the document before and after it. Send the `fingerprint` with an accept, and the accept does exactly
   * what this review says, or is refused.
   *
   * `GET /v1/kit/suggestions/{suggestionId}/review`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getSuggestionReview(args: Arguments<operations['getSuggestionReview']>, options?: CallOptions): ApiPromise<Result<operations['getSuggestionReview']>>;

  /**
   * Accept a suggestion.
   *
   * Applies a change, or creates the new document, which is published if its base is. A change is merged with
   * later edits to other lines, and is refused when they overlap, unless `force` is true. A document may not pass 2 MB.
   *
   * If a new document's base or collection has been deleted, it becomes a draft. If its collection is gone, it
   * goes into the team's first.
   *
   * `POST /v1/kit/suggestions/{suggestionId}/accept`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The suggestion no longer applies.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  acceptSuggestion(args: Arguments<operations['acceptSuggestion']>, options?: CallOptions): ApiPromise<Result<operations['acceptSuggestion']>>;

  /**
   * Reject a suggestion.
   *
   * Takes it out of the queue, and changes no document. `undoSuggestion` brings it back.
   *
   * `POST /v1/kit/suggestions/{suggestionId}/reject`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The suggestion no longer applies.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  rejectSuggestion(args: Arguments<operations['rejectSuggestion']>, options?: CallOptions): ApiPromise<Result<operations['rejectSuggestion']>>;

  /**
   * Undo an accept or a rejection.
   *
   * Returns the suggestion to the queue. If it was accepted, this puts back what a change replaced, or soft-deletes
   * the new document. Later edits are kept. It is refused when one of them is in the way.
   *
   * A new document that has been edited or has children is not deleted, and the undo is refused. Accepting again
   * reuses that document, unless it was restored, changed and deleted again. After a refused undo of a change,
   * `getSuggestionReview` still gives the old text.
   *
   * `POST /v1/kit/suggestions/{suggestionId}/undo`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 409 (`conflict`) The suggestion no longer applies.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  undoSuggestion(args: Arguments<operations['undoSuggestion']>, options?: CallOptions): ApiPromise<Result<operations['undoSuggestion']>>;

  /**
   * List collections.
   *
   * Gives a page of the team's collections.
   *
   * `GET /v1/collections`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  listCollections: PagedMethod<Arguments<operations['listCollections']>, Result<operations['listCollections']>, Result<operations['listCollections']>['data'][number]>;

  /**
   * Create a collection.
   *
   * Makes an empty collection for documents.
   *
   * `POST /v1/collections`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  createCollection(args: Arguments<operations['createCollection']>, options?: CallOptions): ApiPromise<Result<operations['createCollection']>>;

  /**
   * Get a collection.
   *
   * Gives the collection's settings, without its documents.
   *
   * `GET /v1/collections/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getCollection(args: Arguments<operations['getCollection']>, options?: CallOptions): ApiPromise<Result<operations['getCollection']>>;

  /**
   * Change a collection.
   *
   * Changes the given fields, and keeps the rest.
   *
   * `PUT /v1/collections/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  updateCollection(args: Arguments<operations['updateCollection']>, options?: CallOptions): ApiPromise<Result<operations['updateCollection']>>;

  /**
   * Delete a collection.
   *
   * Deletes every document in it too, and cannot be undone. A team's last collection cannot be deleted.
   *
   * `DELETE /v1/collections/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) It is the team's last collection, or the request is not valid.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  deleteCollection(args: Arguments<operations['deleteCollection']>, options?: CallOptions): ApiPromise<Result<operations['deleteCollection']>>;

  /**
   * Answer a question.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it. Needs an agent key.
   *
   * `POST /v1/agents/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateAnswer(args: Arguments<operations['generateAnswer']> & { stream?: true | undefined }, options?: CallOptions): ApiStream<components['schemas']['AnswerEvent']>;

  /**
   * Answer a question.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it. Needs an agent key.
   *
   * `POST /v1/agents/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateAnswer(args: Arguments<operations['generateAnswer']> & { stream: false }, options?: CallOptions): ApiPromise<Result<operations['generateAnswer']>>;

  /**
   * Answer a question.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it. Needs an agent key.
   *
   * `POST /v1/agents/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateAnswer(args: Arguments<operations['generateAnswer']>, options?: CallOptions): ApiStream<components['schemas']['AnswerEvent']> | ApiPromise<Result<operations['generateAnswer']>>;

  /**
   * Answer a question, with no agent key.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it.
   *
   * `POST /v1/users/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateUserAnswer(args: Arguments<operations['generateUserAnswer']> & { stream?: true | undefined }, options?: CallOptions): ApiStream<components['schemas']['AnswerEvent']>;

  /**
   * Answer a question, with no agent key.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it.
   *
   * `POST /v1/users/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateUserAnswer(args: Arguments<operations['generateUserAnswer']> & { stream: false }, options?: CallOptions): ApiPromise<Result<operations['generateUserAnswer']>>;

  /**
   * Answer a question, with no agent key.
   *
   * Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
   * continue it.
   *
   * `POST /v1/users/answer`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateUserAnswer(args: Arguments<operations['generateUserAnswer']>, options?: CallOptions): ApiStream<components['schemas']['AnswerEvent']> | ApiPromise<Result<operations['generateUserAnswer']>>;

  /**
   * Suggest follow-up questions.
   *
   * Gives questions that relate to a conversation's last answer. Needs an agent key if the conversation
   * began with one.
   *
   * `POST /v1/conversations/{conversationId}/follow-ups`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`, `unprocessable_entity`) The request is not valid, or the conversation has no answer yet.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateFollowUps(args: Arguments<operations['generateFollowUps']>, options?: CallOptions): ApiPromise<Result<operations['generateFollowUps']>>;

  /**
   * Search conversations.
   *
   * Gives a page of the team's conversations, one row for each, with the latest question first.
   * A conversation must pass every filter that is sent.
   *
   * `POST /v1/sessions/search`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  searchSessions: PagedMethod<Arguments<operations['searchSessions']>, Result<operations['searchSessions']>, Result<operations['searchSessions']>['data'][number]>;

  /**
   * Get a conversation.
   *
   * Gives a conversation with its questions and answers, oldest first. The reference server gives the latest 100.
   *
   * `GET /v1/sessions/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getSession(args: Arguments<operations['getSession']>, options?: CallOptions): ApiPromise<Result<operations['getSession']>>;

  /**
   * List a conversation's events.
   *
   * Gives what happened in a conversation, oldest first. The vendor lists no 404 here, so the reference server gives
   * an empty list for an unknown id. It knows nothing of a visitor's place, device or referrer, so a filter on
   * one of those gives an empty list too.
   *
   * `GET /v1/sessions/{id}/timeline`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getSessionTimeline(args: Arguments<operations['getSessionTimeline']>, options?: CallOptions): ApiPromise<Result<operations['getSessionTimeline']>>;

  /**
   * Diagnose a conversation.
   *
   * Says what went wrong in a conversation, and what to do about it. The result is kept for 24 hours, unless `force`
   * asks for a new one. The vendor has a model write it. The reference server applies fixed rules, and uses no model.
   *
   * `POST /v1/sessions/{id}/insights`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  generateSessionInsights(args: Arguments<operations['generateSessionInsights']>, options?: CallOptions): ApiPromise<Result<operations['generateSessionInsights']>>;

  /**
   * List conversations with their outcomes.
   *
   * Gives a page of the conversations that began in a range of time, newest first, each with its first question
   * and how it ended. A thread must pass every filter that is sent, and an empty list is no filter.
   *
   * `POST /v1/analytics/threads`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getAnalyticsThreads: PagedMethod<Arguments<operations['getAnalyticsThreads']>, Result<operations['getAnalyticsThreads']>, Result<operations['getAnalyticsThreads']>['data'][number]>;

  /**
   * List catalogs.
   *
   * Gives a page of the team's catalogs, oldest first.
   *
   * `GET /v1/catalogs`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  listCatalogs: PagedMethod<Arguments<operations['listCatalogs']>, Result<operations['listCatalogs']>, Result<operations['listCatalogs']>['data'][number]>;

  /**
   * Create a catalog.
   *
   * Makes an empty catalog, which a sync then fills. No operation deletes one.
   *
   * `POST /v1/catalogs`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 409 (`conflict`) The slug is taken.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  createCatalog(args: Arguments<operations['createCatalog']>, options?: CallOptions): ApiPromise<Result<operations['createCatalog']>>;

  /**
   * Get a catalog.
   *
   * Gives the catalog with the number of files that it holds.
   *
   * `GET /v1/catalogs/{id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getCatalog(args: Arguments<operations['getCatalog']>, options?: CallOptions): ApiPromise<Result<operations['getCatalog']>>;

  /**
   * Replace a catalog's files.
   *
   * Replaces the whole set. A file that is left out is deleted for good, so never send the files in
   * batches. If the request is repeated, the counts describe the repeat.
   *
   * `POST /v1/catalogs/{id}/content`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 403 (`forbidden`) The token cannot write.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 413 (`validation_failed`) The body is past the size limit.
   * @throws 415 (`validation_failed`) The content type is not JSON.
   * @throws 422 (`validation_failed`) The request is not valid. Nothing was changed.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  syncCatalogContent(args: Arguments<operations['syncCatalogContent']>, options?: CallOptions): ApiPromise<Result<operations['syncCatalogContent']>>;

  /**
   * Check the token.
   *
   * Gives the user and the team that the token belongs to.
   *
   * `POST /v1/auth/validate`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  validateToken(args?: Arguments<operations['validateToken']>, options?: CallOptions): ApiPromise<Result<operations['validateToken']>>;

  /**
   * Revoke the token.
   *
   * Ends the token that this request carries, for good. A read-only token may revoke itself. The vendor
   * allows ten such requests an hour.
   *
   * `POST /v1/auth/revoke`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 404 (`not_found`) Something that the request names does not exist, or is another team's.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  revokeToken(args?: Arguments<operations['revokeToken']>, options?: CallOptions): ApiPromise<Result<operations['revokeToken']>>;

  /**
   * Check whether the token may write.
   *
   * Lets a screen hide what a read-only token cannot do. `validateToken` does not say.
   *
   * `GET /v1/kit/auth/access`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 401 (`authentication_required`) A credential is missing or not valid.
   * @throws 429 (`rate_limit_exceeded`) The rate limit is spent.
   * @throws 500 (`internal_error`) The server failed.
   */
  getTokenAccess(args?: Arguments<operations['getTokenAccess']>, options?: CallOptions): ApiPromise<Result<operations['getTokenAccess']>>;
}

/** The error codes that the spec lists for each operation. */
export interface BrainfishErrorCodes {
  searchDocuments: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  listDocuments: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  createDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getDocument: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  updateDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  deleteDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  moveDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  restoreDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  suggestDocumentChanges: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  suggestNewDocument: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  updateSuggestion: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  generateArticleSuggestion: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getTask: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  listSuggestions: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getSuggestionReview: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  acceptSuggestion: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  rejectSuggestion: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  undoSuggestion: 'authentication_required' | 'forbidden' | 'not_found' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  listCollections: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  createCollection: 'authentication_required' | 'forbidden' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getCollection: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  updateCollection: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  deleteCollection: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  generateAnswer: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  generateUserAnswer: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  generateFollowUps: 'authentication_required' | 'not_found' | 'validation_failed' | 'unprocessable_entity' | 'rate_limit_exceeded' | 'internal_error';
  searchSessions: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getSession: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getSessionTimeline: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  generateSessionInsights: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getAnalyticsThreads: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  listCatalogs: 'authentication_required' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  createCatalog: 'authentication_required' | 'forbidden' | 'conflict' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  getCatalog: 'authentication_required' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  syncCatalogContent: 'authentication_required' | 'forbidden' | 'not_found' | 'validation_failed' | 'rate_limit_exceeded' | 'internal_error';
  validateToken: 'authentication_required' | 'rate_limit_exceeded' | 'internal_error';
  revokeToken: 'authentication_required' | 'not_found' | 'rate_limit_exceeded' | 'internal_error';
  getTokenAccess: 'authentication_required' | 'rate_limit_exceeded' | 'internal_error';
}

/** The operations that change nothing, and give JSON. */
export type BrainfishRead =
  | 'searchDocuments'
  | 'listDocuments'
  | 'getDocument'
  | 'getTask'
  | 'listSuggestions'
  | 'getSuggestionReview'
  | 'listCollections'
  | 'getCollection'
  | 'generateFollowUps'
  | 'searchSessions'
  | 'getSession'
  | 'getSessionTimeline'
  | 'generateSessionInsights'
  | 'getAnalyticsThreads'
  | 'listCatalogs'
  | 'getCatalog'
  | 'validateToken'
  | 'getTokenAccess';
