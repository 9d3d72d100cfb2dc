import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { type Operation, securityScheme } from '../../../openapi/lib/operations.ts';
import { bearerToken } from '../auth/bearer.ts';
import type { SentRequest } from './types.ts';

const authorization = 'authorization';

function headerOf(spec: OpenApiDocument, scheme: string): string {
  return securityScheme(spec, scheme).name?.toLowerCase() ?? authorization;
}

/** The headers in which a spec's credentials travel. */
export function credentialHeaders(spec: OpenApiDocument): string[] {
  return Object.keys(spec.components.securitySchemes ?? {}).map((scheme) => headerOf(spec, scheme));
}

/** The credentials in these headers, without a scheme such as `Bearer`. */
export function credentialsIn(headers: SentRequest['headers'], names: string[]): string[] {
  return names.flatMap((name) => headers[name]?.toString().replace(/^\w+ +/, '') ?? []);
}

/** Whether a credential is too long to turn up in a text by chance. */
export function isRecognizable(credential: string): boolean {
  return credential.length >= 6;
}

/** A header that the request needs and lacks, from the operation's way to authenticate that it comes nearest to. */
export function missingCredential(
  spec: OpenApiDocument,
  { security }: Operation,
  { headers, isSanitized }: SentRequest,
): string | undefined {
  const isSent = (name: string): boolean => {
    if (name !== authorization) return Boolean(headers[name]);
    return headers[name] === undefined ? isSanitized === true : bearerToken(headers) !== undefined;
  };
  const missing = security.map((schemes) =>
    Object.keys(schemes)
      .map((scheme) => headerOf(spec, scheme))
      .filter((name) => !isSent(name)),
  );
  return missing.sort((a, b) => a.length - b.length)[0]?.[0];
}
