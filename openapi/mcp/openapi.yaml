openapi: 3.1.0
info:
  title: Brainfish over MCP, with OAuth 2.1
  version: 0.3.0
  license: { name: MIT, identifier: MIT }
  description: |
    The MCP endpoint of `brainkit serve` and `brainkit gateway`, and the OAuth routes that let a client
    sign in. The vendor's guide names the same OAuth routes; their details here are brainkit's own.

    No token is stored. Client ids, codes and tokens are sealed (JWE) with a key from `BRAINKIT_KEY`.
servers:
  - url: http://127.0.0.1:4000
x-short-title: MCP
x-error-envelopes:
  - when: A failed tool call
    body: "`isError`, with Brainfish's envelope as the text"
  - when: A refused OAuth request, and the 401 at `/mcp`
    body: '`{"error", "error_description"}`'
x-max-body-bytes: 65536 # 64 kB
tags:
  - name: MCP
    description: Stateless Streamable HTTP.
  - name: OAuth
    description: Discovery, registration, consent and tokens.
# The build gathers these from each folder's paths.yaml, in the order of the tags.
paths: {}
components:
  securitySchemes:
    accessToken:
      type: http
      scheme: bearer
      x-sample: bf_api_demo
      description: An OAuth access token or a Brainfish API token. `x-brainfish-api-key`, then `x-api-key`, take priority.
