import { about, assumed, documented, essential } from '../../engine/suite/rule.ts';
import { errorReference, guide, vendorServer } from '../brainfish/sources.ts';

export const rules = {
  ...about(['sendMcpMessage'], {
    'mcp.tools.listed': documented(
      guide('Tools Reference'),
      "The tool list has the guide's tools, with either answer tool. The three that the vendor withdrew may be missing.",
    ),
    'mcp.tools.parameters': documented(
      guide('Tools Reference'),
      "Each tool has the guide's parameters, and no type, default, range or enum that it states contradicts the guide.",
    ),
    'mcp.tools.described': assumed(
      "Each tool has a description, and its schema states all of the guide's defaults, ranges and enums.",
    ),
    'mcp.tools.call': documented(
      `${guide('Tools Reference')}; ${vendorServer('tools/call')}`,
      'Each tool answers with JSON in one text block, which has the fields that the vendor requires.',
    ),
    'mcp.tools.create-catalog': assumed('The tool that creates a catalog refuses a `slug` that is taken.'),
    'mcp.tools.effects': documented(
      guide('Tools Reference'),
      'Each argument has its effect, and what one tool writes, the others read.',
    ),
    'mcp.tools.answer': documented(
      guide('FAQ'),
      'The answer tool gives a `conversationId`, which the follow-ups tool takes.',
    ),
    'mcp.tools.structured': assumed('A result is also `structuredContent`, which fits the `outputSchema`.'),
    'mcp.tools.annotations': assumed('Reads are marked read-only, and the deletes and the sync destructive.'),
    'mcp.tools.progress': assumed('The answer tool reports progress to a client that asks.'),
    'mcp.sessions.parameters': documented(
      vendorServer('tools/list'),
      'A session or analytics tool takes its list filters as arrays, and `includeTurns` defaults to true.',
    ),
    'mcp.sessions.call': assumed("Each session and analytics tool soon shows the answer tool's conversation."),
    'mcp.resources.listed': documented(
      guide('MCP Resources'),
      'The five `brainfish://` resources are offered, with their MIME types.',
    ),
    'mcp.resources.templates': assumed('The four resources that have a variable are in `resources/templates/list`.'),
    'mcp.resources.read': documented(guide('MCP Resources'), 'Each resource gives its content, in its MIME type.'),
    'mcp.auth.token-required': documented(
      errorReference,
      'A tool call with a missing or unknown token is refused with 401.',
    ),
    'mcp.auth.at-the-door': assumed('A missing or unknown token is HTTP 401 on every request, `initialize` included.'),
    'mcp.auth.token-headers': documented(
      guide('Authentication'),
      '`x-brainfish-api-key` and `x-api-key` take priority over `Authorization`.',
    ),
    'mcp.auth.agent-key': documented(
      guide('AI & Answers', 'FAQ'),
      'Only `brainfish_generate_answer`, and the follow-ups to its answers, need `agent-key`.',
    ),
    'mcp.auth.isolated': essential("One caller's credentials never serve another's request."),
    'mcp.auth.teams.reads': essential("No tool or resource shows one team's data to another."),
    'mcp.auth.teams.writes': essential("No tool lets one team change another's data."),
    'mcp.data.kept': essential('A tool changes nothing that its arguments did not name.'),
    'mcp.data.intact': essential('Text that a tool stores is not cut, escaped or garbled. Markdown may be tidied.'),
    'mcp.search.deleted': essential('What a tool has deleted is not found by search.'),
    'mcp.errors.codes': documented(errorReference, "A failed call carries the API's error code and a `requestId`."),
    'mcp.errors.arguments': assumed('A call that lacks a required argument is `validation_failed`.'),
    'mcp.errors.as-results': assumed('A failed call is an `isError` result, with the envelope in its text block only.'),
    'mcp.errors.protocol': assumed('Broken JSON, and an unknown method, tool or resource, are JSON-RPC errors.'),
    'mcp.protocol.original': documented(vendorServer('initialize'), 'A client of protocol 2024-11-05 can connect.'),
    'mcp.protocol.versions': assumed('Clients of every later protocol version can connect, at `/mcp` and at `/`.'),
    'mcp.rate-limit.units': assumed('A tool call spends one unit of the rate limit, and listing tools spends none.'),
  }),
  'mcp.oauth.discovery': documented(
    guide('Authentication'),
    'Discovery names the authorization, token and registration endpoints, and PKCE.',
  ).about('getResourceMetadata', 'getServerMetadata'),
  'mcp.oauth.flow': documented(
    guide('Authentication'),
    'A client registers, gets consent, and trades the code for a token that calls tools.',
  ).about('registerClient', 'showConsent', 'giveConsent', 'issueTokens'),
  ...about(['issueTokens'], {
    'mcp.oauth.pkce': documented(guide('Authentication'), 'A code is refused with a wrong verifier, and with none.'),
    'mcp.oauth.exact-redirect': documented(
      guide('Authentication'),
      'A server that checks a redirect URI matches all of it, as OAuth 2.1 says.',
    ),
  }),
  'mcp.oauth.challenge': assumed(
    "A 401 points to the resource's metadata, and every advertised URL is on this origin.",
  ).about('showConsent'),
  'mcp.oauth.s256-only': assumed('An authorization request with no S256 challenge gets no code.').about('issueTokens'),
  'mcp.oauth.redirects': assumed(
    'Redirect URIs are matched as RFC 8252 says, and a bad one is never redirected to.',
  ).about('registerClient', 'showConsent'),
  'mcp.oauth.consent': assumed(
    'The consent page names the client as text, cannot be framed, has the fields `api_token` and `agent_key`, and checks the token.',
  ).about('showConsent', 'giveConsent'),
  ...about(['issueTokens'], {
    'mcp.oauth.code-bound': assumed('A code works once, for its own client and redirect URI.'),
    'mcp.oauth.sealed': assumed('Codes and tokens do not reveal the API token, and an altered one is refused.'),
    'mcp.oauth.refresh': assumed('A refresh token gives a new access token.'),
    'mcp.oauth.expiry': assumed('A code ends after 60 seconds, and an access token after `expires_in`.'),
  }),
};

export type RuleId = keyof typeof rules;
