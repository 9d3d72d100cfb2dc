import { answerResponse } from 'brainkit-sdk';
import { brainfish } from '../../../lib/brainfish.ts';

/** The page gets the answer's events, and the token stays here. */
export async function POST(request: Request): Promise<Response> {
  const query = await request.text();
  return answerResponse(brainfish.generateAnswer({ query }), { onError: console.error });
}
