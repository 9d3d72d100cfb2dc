// Generated from the spec by `npm run generate`. Do not edit.

export interface paths {
    "/mcp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send an MCP message
         * @description `POST /` is the same endpoint. `Accept` must allow `application/json`, `text/event-stream` or both.
         *
         *     A stream has `X-Accel-Buffering: no`, so nginx passes it on with no special settings.
         */
        post: operations["sendMcpMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/oauth-protected-resource/mcp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Discover the authorization server
         * @description RFC 9728. Without the final `/mcp`, it describes the endpoint at `/`.
         */
        get: operations["getResourceMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/oauth-authorization-server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Discover the OAuth routes
         * @description RFC 8414. Every URL is on this server, or under `--public-url`.
         */
        get: operations["getServerMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a client
         * @description RFC 7591. Every client is public, whatever it asks for, and proves itself with PKCE. A redirect URI is
         *     HTTPS, HTTP on loopback, or an application's own scheme.
         *
         *     This is the only way to get a client id.
         */
        post: operations["registerClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/authorize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask for consent
         * @description Shows the page on which the user enters the API token.
         */
        get: operations["showConsent"];
        put?: never;
        /**
         * Give consent
         * @description The consent page's form. It repeats the page's parameters.
         *
         *     The agent key is checked by asking the API an empty question, which counts against the rate limit. Only a 401
         *     is taken to mean that the key is wrong.
         */
        post: operations["giveConsent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get or refresh tokens
         * @description An access token lasts an hour. A refresh token lasts 30 days, and works for ten seconds from its first use.
         *
         *     The ten seconds let a client's concurrent calls each refresh. A later use revokes every token of that sign-in.
         *     A client that registered under another key or public URL gets 401 `invalid_client`, and must register again.
         */
        post: operations["issueTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        OAuthError: {
            error: string;
            error_description?: string;
        };
        ResourceMetadata: {
            resource: string;
            resource_name?: string;
            authorization_servers: string[];
            bearer_methods_supported?: string[];
        };
        ServerMetadata: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
            registration_endpoint: string;
            response_types_supported?: string[];
            grant_types_supported?: string[];
            code_challenge_methods_supported: string[];
            token_endpoint_auth_methods_supported?: string[];
            authorization_response_iss_parameter_supported?: boolean;
        };
        ClientRegistration: {
            client_name?: string;
            redirect_uris: string[];
        };
        RegisteredClient: {
            client_id: string;
            client_name?: string;
            redirect_uris: string[];
            grant_types?: string[];
            response_types?: string[];
            /** @constant */
            token_endpoint_auth_method: "none";
        };
        Consent: {
            api_token?: string;
            /** @description Needed by the two answer tools only. */
            agent_key?: string;
            /** @description Any value refuses the client. */
            deny?: string;
        };
        TokenRequest: {
            /** @enum {string} */
            grant_type: "authorization_code" | "refresh_token";
            client_id: string;
            code?: string;
            code_verifier?: string;
            /** @description If it is sent, it must be the one that the code went to. */
            redirect_uri?: string;
            refresh_token?: string;
            /** @description This server's MCP endpoint. */
            resource?: string;
        };
        Tokens: {
            access_token: string;
            /** @constant */
            token_type: "Bearer";
            expires_in: number;
            refresh_token: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    sendMcpMessage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The JSON-RPC response. It is an event stream when the request asks for progress. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A notification was accepted. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The body is not a JSON-RPC message. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description The token is missing, not valid or expired. `WWW-Authenticate` gives the `resource_metadata` URL. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    getResourceMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The metadata. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResourceMetadata"];
                };
            };
        };
    };
    getServerMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The metadata. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerMetadata"];
                };
            };
        };
    };
    registerClient: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientRegistration"];
            };
        };
        responses: {
            /** @description The client. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegisteredClient"];
                };
            };
            /** @description The metadata is not acceptable. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
    showConsent: {
        parameters: {
            query: {
                /** @description `code`. */
                response_type: string;
                /** @description From registration. */
                client_id: string;
                /** @description A registered URI, exactly. A loopback one may have any port. Optional when only one is registered. */
                redirect_uri?: string;
                /** @description The PKCE challenge. */
                code_challenge: string;
                /** @description `S256`. */
                code_challenge_method: string;
                /** @description Handed back unchanged. */
                state?: string;
                /** @description This server's MCP endpoint. */
                resource?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The consent page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description Back to the client, with an `error`. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The client or its redirect URI is not known, so the user is sent nowhere. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
        };
    };
    giveConsent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["Consent"];
            };
        };
        responses: {
            /** @description Back to the client, with a `code` that lasts 60 seconds and works once, or with an `error`. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The page again, because the token was refused. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description The page again, because the token could not be checked. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
        };
    };
    issueTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description The tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            /** @description The request or the grant is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description The client is not registered. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            /** @description The API token could not be checked. The refresh token is still good. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
        };
    };
}
