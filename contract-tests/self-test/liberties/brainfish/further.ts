import { fieldsOf } from '../../../../sdk/core/values.ts';
import { furtherOperations } from '../../../apis/brainfish/dialect.ts';
import { ignores, misstates } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { bodyOf } from '../../proxy/proxy.ts';
import { objectsIn, rewritesResponse, together, withBody } from '../../proxy/rewrites.ts';

export const furtherLiberties: Liberty[] = [
  liberty(
    "only the guide's operations are served",
    'The Brainfish guide has none of the further operations.',
    furtherOperations.join('|'),
    (_request, forward) => forward({ url: '/v1/nothing' }),
  ),
  liberty(
    "a move ignores index, and gives only each document's id, url and title, with its author as an object",
    'The OpenAPI document requires no more of a moved document, and no list of documents sorts by its place.',
    'moveDocument',
    together(
      ignores('index'),
      misstates('data', ({ documents }) => ({
        documents: objectsIn(documents).map(({ id, url, title }) => ({ id, url, title, createdBy: { id: 'user-1' } })),
        collections: [],
      })),
    ),
  ),
  liberty(
    'an answer that is not streamed has only its text',
    "The OpenAPI document gives it no schema, and the vendor's client reads only `data.answer`.",
    'generateAnswer|generateUserAnswer',
    rewritesResponse((response) =>
      response.status === 200 && response.headers['content-type']?.includes('json')
        ? withBody(response, { data: { answer: fieldsOf(bodyOf(response).data).answer } })
        : response,
    ),
  ),
];
