openapi: 3.1.0
info:
  title: Brainbase orchestration MCP API
  version: 0.3.0
  license: { name: MIT, identifier: MIT }
  description: |
    An orchestration can own MCP server definitions, which every member agent inherits.

    This description is unofficial. It follows the vendor's public documentation and has not been
    tested against the live service. An operation marked `x-origin: vendor` is one the vendor
    documents. One marked `x-origin: kit` exists only on brainkit's reference server.

    ## Errors

    Every error has a `detail`, in one of three shapes.

    | Status | `detail` |
    | --- | --- |
    | 400, 409, 412, 502, 504, and 503 on the MCP server routes | `{code, message}` |
    | 401, 403, 404, 405, 413, 415, 500, and 503 on the other routes | A string |
    | 403 `agent_credential_refused` and 503 `origin_unavailable` | `{code, message}` |
    | 409 of `addSecrets`, and one 409 of `updateAgent` | A string |
    | 422, from the vendor's other routes only | An array of `{loc, msg, type}` |

    A 404 confirms nothing: a malformed id, an unknown id and someone else's id get the same answer.
    An unrouted path answers 404, and a wrong method 405 with `Allow`.

    ## Write-only values

    No response holds a value of an orchestration's secrets, or of its servers' `env` or headers. Responses list their names.

    **The vendor returns an agent's own `secrets` in plain text,** and does not promise to hide the `env` and headers
    of an agent's own servers. Do not log an agent. The reference server returns only their names.
servers:
  - url: https://api.brainbaselabs.com
    description: The vendor's host. The reference server has the same paths.
x-short-title: Orchestration API
x-error-envelopes:
  - when: 400, 409, 412, 502, 504, 503 on the MCP server routes, and a 403 or 503 of strict admission
    body: '`{"detail": {"code", "message"}}`'
  - when: 401, 403, 404, 405, 413, 415, 500, and 503 elsewhere
    body: '`{"detail": "text"}`'
  - when: 422, on the vendor's other routes
    body: '`{"detail": [{"loc", "msg", "type"}]}`'
x-max-body-bytes: 1048576 # 1 MB
x-pattern-problems:
  '^[^\r\n\u0000]*$': must not hold a line break or a NUL character
  "^[A-Z][A-Z0-9_]*$": must be capital letters, digits and underscores, and start with a letter
  "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$": must be 1 to 64 letters, digits, dots, hyphens and underscores, and start with a letter or digit
  "^[^:]+:": must be a key, a colon and a value
  "^[0-9A-Za-z*,/#?-]+( +[0-9A-Za-z*,/#?-]+){4}$": must be a cron expression of five fields, such as 30 1 * * 2-6
tags:
  - name: MCP servers
    description: The tool servers that an orchestration defines and its members inherit.
  - name: Orchestrations
    description: Sets of agents that share servers and secrets.
  - name: Secrets
    description: Write-only values that `env` and header values refer to as `${NAME}`.
  - name: Agents
    description: Agents, with the MCP servers that they own.
  - name: Agent tools
    description: How tools reach an agent, and how people change that. The vendor's guide describes this without routes.
  - name: MCP proxy
    description: How a member reaches a remote server without handling its headers.
  - name: Caller
    description: Whose token a request carries, and what it may do.
# The build gathers these from each folder's paths.yaml, in the order of the tags.
paths: {}
components:
  securitySchemes:
    brainbaseToken:
      type: http
      scheme: bearer
      x-sample: bbpat_demo_publish
      description: |
        A session token, or a personal access token (PAT) that starts with `bbpat_`. A PAT needs the
        `publish` scope to write. A PAT scoped to one agent reaches that agent and nothing else.
