import { parseJson } from './json.ts';

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | undefined;
}

export interface Reply {
  request: HttpRequest;
  status: number;
  headers: Headers;
  /** The content type without its parameters, or '' when there is none. */
  mediaType: string;
  text: string;
  /** The parsed body, or undefined when it is not JSON. */
  json: unknown;
  /** The body may hold what the target's end users wrote. */
  isPrivate?: boolean;
}

/** What the checks of a body need. */
export type ReplyContent = Omit<Reply, 'headers'>;

/** A request, and as much of its reply as came. */
export type Exchange = Pick<Reply, 'request'> & Partial<Reply>;

export type Transport = (request: HttpRequest) => Promise<Reply>;

export function toContent(request: HttpRequest, status: number, contentType: string, text: string): ReplyContent {
  const mediaType = contentType.replace(/;.*/s, '').trim().toLowerCase();
  return { request, status, mediaType, text, json: parseJson(text) };
}

export function toReply(request: HttpRequest, status: number, headers: Headers, text: string): Reply {
  return { ...toContent(request, status, headers.get('content-type') ?? '', text), headers };
}

export function requestLine({ method, url }: HttpRequest): string {
  return `${method} ${new URL(url).pathname}`;
}

export function isSuccess({ status }: ReplyContent): boolean {
  return status >= 200 && status < 300;
}

export const withheld = "[not shown: it may hold end users' words]";

export function statusAndBody({ status, text, isPrivate }: Exchange): string {
  return `${status} ${isPrivate ? withheld : text}`.trim();
}
