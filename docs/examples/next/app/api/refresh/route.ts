import { revalidateTag } from 'next/cache';
import { articlesTag } from '../../../lib/brainfish.ts';

/** Drops the cached articles. Call it after you publish. */
export function POST(request: Request): Response {
  const secret = process.env.REFRESH_SECRET;
  if (!secret || request.headers.get('authorization') !== `Bearer ${secret}`)
    return new Response(null, { status: 401 });
  revalidateTag(articlesTag, { expire: 0 });
  return new Response(null, { status: 204 });
}
