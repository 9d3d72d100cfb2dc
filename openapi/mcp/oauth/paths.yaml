/.well-known/oauth-protected-resource/mcp:
  get:
    operationId: getResourceMetadata
    summary: Discover the authorization server
    description: RFC 9728. Without the final `/mcp`, it describes the endpoint at `/`.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: true
    security: []
    responses:
      "200":
        description: The metadata.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/ResourceMetadata }
            examples:
              metadata:
                value:
                  resource: http://127.0.0.1:4000/mcp
                  authorization_servers: [http://127.0.0.1:4000]

/.well-known/oauth-authorization-server:
  get:
    operationId: getServerMetadata
    summary: Discover the OAuth routes
    description: RFC 8414. Every URL is on this server, or under `--public-url`.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: true
    security: []
    responses:
      "200":
        description: The metadata.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/ServerMetadata }
            examples:
              metadata:
                value:
                  issuer: http://127.0.0.1:4000
                  authorization_endpoint: http://127.0.0.1:4000/authorize
                  token_endpoint: http://127.0.0.1:4000/token
                  registration_endpoint: http://127.0.0.1:4000/register
                  code_challenge_methods_supported: [S256]

/register:
  post:
    operationId: registerClient
    summary: Register a client
    description: |
      RFC 7591. Every client is public, whatever it asks for, and proves itself with PKCE. A redirect URI is
      HTTPS, HTTP on loopback, or an application's own scheme.

      This is the only way to get a client id.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: true
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/ClientRegistration }
          examples:
            desktop:
              value:
                client_name: My assistant
                redirect_uris: [http://127.0.0.1/callback]
    responses:
      "201":
        description: The client.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/RegisteredClient }
            examples:
              client:
                value:
                  client_id: sealed-client-id
                  client_name: My assistant
                  redirect_uris: [http://127.0.0.1/callback]
                  token_endpoint_auth_method: none
      "400":
        description: The metadata is not acceptable.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/OAuthError }
            examples:
              invalid_redirect_uri:
                summary: A redirect URI is not allowed
                description: "Call `registerClient` again with `redirect_uris` that are each HTTPS, HTTP on loopback, or an application's own scheme."
                x-provoke:
                  - {
                      by: request,
                      operationId: registerClient,
                      body: { redirect_uris: ["http://app.example.com/back"] },
                    }
                value: { error: invalid_redirect_uri, error_description: A redirect URI is not allowed }

/authorize:
  get:
    operationId: showConsent
    summary: Ask for consent
    description: Shows the page on which the user enters the API token.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: true
    x-needs-browser: true
    security: []
    parameters:
      - { name: response_type, in: query, required: true, description: "`code`.", schema: { type: string } }
      - { name: client_id, in: query, required: true, description: "From registration.", schema: { type: string } }
      - {
          name: redirect_uri,
          in: query,
          required: false,
          description: "A registered URI, exactly. A loopback one may have any port. Optional when only one is registered.",
          schema: { type: string },
        }
      - {
          name: code_challenge,
          in: query,
          required: true,
          description: "The PKCE challenge.",
          schema: { type: string },
        }
      - { name: code_challenge_method, in: query, required: true, description: "`S256`.", schema: { type: string } }
      - { name: state, in: query, required: false, description: "Handed back unchanged.", schema: { type: string } }
      - {
          name: resource,
          in: query,
          required: false,
          description: "This server's MCP endpoint.",
          schema: { type: string },
        }
    responses:
      "200":
        description: The consent page.
        content:
          text/html:
            schema: { type: string }
            examples:
              page:
                value: <!doctype html>
      "303":
        description: Back to the client, with an `error`.
      "400":
        description: The client or its redirect URI is not known, so the user is sent nowhere.
        content:
          text/html:
            schema: { type: string }
            examples:
              page:
                value: <!doctype html>
  post:
    operationId: giveConsent
    summary: Give consent
    description: |
      The consent page's form. It repeats the page's parameters.

      The agent key is checked by asking the API an empty question, which counts against the rate limit. Only a 401
      is taken to mean that the key is wrong.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: false
    x-needs-browser: true
    security: []
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: schemas.yaml#/Consent }
          examples:
            approve:
              value: { api_token: bf_api_demo, agent_key: agent_demo }
    responses:
      "303":
        description: Back to the client, with a `code` that lasts 60 seconds and works once, or with an `error`.
      "400":
        description: The page again, because the token was refused.
        content:
          text/html:
            schema: { type: string }
            examples:
              page:
                value: <!doctype html>
      "503":
        description: The page again, because the token could not be checked.
        content:
          text/html:
            schema: { type: string }
            examples:
              page:
                value: <!doctype html>

/token:
  post:
    operationId: issueTokens
    summary: Get or refresh tokens
    description: |
      An access token lasts an hour. A refresh token lasts 30 days, and works for ten seconds from its first use.

      The ten seconds let a client's concurrent calls each refresh. A later use revokes every token of that sign-in.
      A client that registered under another key or public URL gets 401 `invalid_client`, and must register again.
    tags: [OAuth]
    x-origin: kit
    x-retry-safe: false
    x-needs-browser: true
    security: []
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: schemas.yaml#/TokenRequest }
          examples:
            refresh:
              value: { grant_type: refresh_token, client_id: sealed-client-id, refresh_token: sealed-token }
    responses:
      "200":
        description: The tokens.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Tokens }
            examples:
              tokens:
                value: { access_token: sealed-token, token_type: Bearer, expires_in: 3600, refresh_token: sealed-token }
      "400":
        description: The request or the grant is not valid.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/OAuthError }
            examples:
              invalid_grant:
                summary: The code or refresh token is not valid
                description: "It has expired or been used, or it does not go with this `client_id`, `redirect_uri` or `code_verifier`. Send the user to `showConsent` for a new code, and exchange it within 60 seconds."
                value: { error: invalid_grant, error_description: The code is not valid }
      "401":
        description: The client is not registered.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/OAuthError }
            examples:
              invalid_client:
                summary: The client is not registered
                description: "The `client_id` is missing, or was issued under another key. Call `registerClient` for a new one, and send the user to `showConsent` again."
                value: { error: invalid_client, error_description: The client is not registered }
      "503":
        description: The API token could not be checked. The refresh token is still good.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/OAuthError }
            examples:
              temporarily_unavailable:
                summary: Brainfish could not be reached
                description: "The refresh token is still good. Wait a few seconds, and call `issueTokens` again with it."
                value: { error: temporarily_unavailable, error_description: Brainfish could not be reached }
