import type { operations } from '../../../sdk/generated/brainfish/schema.ts';
import type { Api } from '../../core/api.ts';
import type { Handlers } from '../../core/handlers.ts';
import { admit, assignRequestId } from './admission.ts';
import * as analytics from './analytics/handlers.ts';
import * as answers from './answers/handlers.ts';
import * as auth from './auth/handlers.ts';
import { startBackground } from './background.ts';
import * as catalogs from './catalogs/handlers.ts';
import * as collections from './collections/handlers.ts';
import { createThrowawayToken, tokenKinds, withDemoCredentials } from './credentials.ts';
import * as documents from './documents/handlers.ts';
import { headersLike, refusalLike, renderError } from './errors.ts';
import * as search from './search/handlers.ts';
import { seed } from './seed.ts';
import * as sessions from './sessions/handlers.ts';
import * as suggestions from './suggestions/handlers.ts';
import * as tasks from './tasks/handlers.ts';
import type { Context } from './types.ts';

const handlers = {
  ...documents,
  ...search,
  ...suggestions,
  ...tasks,
  ...collections,
  ...answers,
  ...sessions,
  ...analytics,
  ...catalogs,
  ...auth,
} satisfies Handlers<operations, Context>;

export const brainfishApi: Api = {
  name: 'brainfish',
  prefix: '/v1',
  handlers,
  tokenKinds,
  defaultSettings: { rateLimit: null },
  start: startBackground,
  receive: assignRequestId,
  admit,
  renderError,
  refusalLike,
  headersLike,
  isContentEvent: (event) => 'type' in event && event.type === 'content',
  seed,
  withDemoCredentials,
  controlHandlers: { createThrowawayToken },
};
