// Generated from the spec by `npm run generate`. Do not edit.

export interface paths {
    "/sandbox/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Go back to the seed
         * @description Restores the data, the settings and the clock, and clears the faults, the journal and the rate counters.
         */
        post: operations["resetSandbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the switches
         * @description Lets a test put them back as it found them.
         */
        get: operations["getSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the switches
         * @description A switch that is left out keeps its value.
         */
        patch: operations["updateSettings"];
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description The data that a new store or a sandbox starts with. */
        Seed: {
            $schema?: string;
            groups?: components["schemas"]["SeedGroup"][];
            teams?: components["schemas"]["SeedTeam"][];
        };
        ControlError: {
            /** @description What was wrong with the request. */
            error: string;
        };
        SettingsUpdate: {
            /** @description When false, reads answer `enabled` false and writes answer `orchestration_mcp_servers_disabled`. */
            mcpServersEnabled?: boolean;
            /** @description When false, a write that holds a reference answers `orchestration_secrets_unavailable`. */
            secretsAvailable?: boolean;
            /** @description When false, a write that holds a URL answers `mcp_destination_policy_unavailable`. */
            destinationPolicyAvailable?: boolean;
            /** @description Brainfish requests a minute for each token. `null` is no limit. */
            rateLimit?: number | null;
        };
        Settings: WithRequired<components["schemas"]["SettingsUpdate"], "mcpServersEnabled" | "secretsAvailable" | "destinationPolicyAvailable" | "rateLimit">;
        /** @description A UUID. One is made when it is left out. */
        SeedId: string;
        Label: string;
        /** @description The credential as a client sends it. Only its hash is stored. */
        SeedToken: string;
        /** @description Both, when left out. */
        SeedPatScopes: ("read" | "publish")[];
        /**
         * @description The harness that runs the agent. Only the legacy `kafka` inherits no servers.
         * @enum {string}
         */
        RuntimeKind: "claude_code" | "codex" | "cursor" | "factory" | "kafka_cloud" | "opencode" | "qoder" | "qwen" | "kafka";
        /** @description 1 to 64 letters, digits, dots, hyphens and underscores, starting with a letter or digit. */
        McpServerName: string;
        /**
         * @description A remote server's address: HTTPS to a public host, with no userinfo, dot segment, fragment or `${`.
         *     Used in preference to `command`.
         */
        McpServerUrl: string | null;
        /** @description A program that runs in the member's sandbox. It cannot hold `${`. */
        McpServerCommand: string | null;
        Text: string;
        /** @description The command's arguments. They cannot hold `${`. `null` means none. */
        McpServerArgs: components["schemas"]["Text"][] | null;
        /**
         * @description Write-only environment variables. `${NAME}` in a value refers to a secret of the orchestration.
         *     On an update, leaving it out or sending `{}` keeps what is stored, `null` clears it, and any other
         *     object replaces all of it.
         */
        McpServerEnv: {
            [key: string]: components["schemas"]["Text"];
        } | null;
        /**
         * @description Write-only HTTP headers. `${NAME}` in a value refers to a secret of the orchestration.
         *     On an update, leaving it out or sending `{}` keeps what is stored, `null` clears it, and any other
         *     object replaces all of it.
         */
        McpServerHeaders: {
            [key: string]: string;
        } | null;
        /**
         * @description An enabled row needs `url` or `command`, and overrides an inherited server of its name.
         *     A disabled row needs neither, and suppresses it.
         */
        AgentMcpServerInput: {
            name: components["schemas"]["McpServerName"];
            url?: components["schemas"]["McpServerUrl"];
            command?: components["schemas"]["McpServerCommand"];
            args?: components["schemas"]["McpServerArgs"];
            env?: components["schemas"]["McpServerEnv"];
            headers?: components["schemas"]["McpServerHeaders"];
            /** @description True when left out. */
            is_enabled?: boolean;
        };
        /**
         * @description All of the agent's own servers. A row that leaves out `env` or `headers` keeps the values stored
         *     under its name.
         */
        AgentMcpServerInputs: components["schemas"]["AgentMcpServerInput"][];
        SeedAgent: {
            id?: components["schemas"]["SeedId"];
            title: components["schemas"]["Label"];
            runtime_kind?: components["schemas"]["RuntimeKind"];
            mcp_servers?: components["schemas"]["AgentMcpServerInputs"];
            /** @description PATs that are scoped to this agent. */
            tokens?: {
                token: components["schemas"]["SeedToken"];
                scopes?: components["schemas"]["SeedPatScopes"];
            }[];
        };
        OptionalText: string | null;
        /**
         * @description Write-only values to store, by key. The platform reserves `BRAINBASE_TOKEN`, `BRAINBASE_TASK_ID`,
         *     `BRAINBASE_AGENT_ID`, `BRAINBASE_API_URL`, `BRAINBASE_SHARED_DIR`, `BB_TASK_KEY`, `MEDIA_API_KEY`,
         *     `PROXY_BASE_URL` and `IS_SANDBOX`.
         */
        SecretValues: {
            [key: string]: components["schemas"]["Text"];
        };
        /** @description Needs `url` or `command`. The name cannot start with `brainbase-` or `brainbase_`. */
        McpServerCreate: {
            name: components["schemas"]["McpServerName"];
            url?: components["schemas"]["McpServerUrl"];
            command?: components["schemas"]["McpServerCommand"];
            args?: components["schemas"]["McpServerArgs"];
            env?: components["schemas"]["McpServerEnv"];
            headers?: components["schemas"]["McpServerHeaders"];
            /**
             * @description A disabled server is listed but never delivered.
             * @default true
             */
            is_enabled?: boolean;
            icon?: components["schemas"]["OptionalText"];
            icon_color?: components["schemas"]["OptionalText"];
        };
        SeedOrchestration: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["Label"];
            description?: components["schemas"]["OptionalText"];
            /** @description Agent ids. Unlike the API, a seed may put an agent in two orchestrations. */
            members?: components["schemas"]["SeedId"][];
            secrets?: components["schemas"]["SecretValues"];
            mcp_servers?: components["schemas"]["McpServerCreate"][];
        };
        /** @description An account of the orchestration API. */
        SeedGroup: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["Label"];
            /** @description The credentials of the group's manager. */
            tokens?: {
                token: components["schemas"]["SeedToken"];
                /**
                 * @description A `pat` when left out.
                 * @enum {string}
                 */
                kind?: "pat" | "session";
                scopes?: components["schemas"]["SeedPatScopes"];
            }[];
            agents?: components["schemas"]["SeedAgent"][];
            orchestrations?: components["schemas"]["SeedOrchestration"][];
        };
        NonEmptyText: string;
        StoredText: string;
        /** @description A hex colour, such as `#2563EB`. */
        HexColor: string;
        /** @description A Markdown file, relative to the seed. Its front matter, its opening heading or its name gives the title. */
        SeedMarkdownFile: string;
        /** @description A folder, relative to the seed. Each Markdown file in it, at any depth, is loaded. */
        SeedMarkdownFolder: string;
        /** @description Its content comes from one of `text`, `file` and `folder`. */
        SeedDocument: {
            id?: components["schemas"]["SeedId"];
            title?: components["schemas"]["StoredText"];
            text?: components["schemas"]["StoredText"];
            file?: components["schemas"]["SeedMarkdownFile"];
            folder?: components["schemas"]["SeedMarkdownFolder"];
            /** @description True when left out. */
            publish?: boolean;
            template?: boolean;
            children?: components["schemas"]["SeedDocument"][];
        };
        SeedCollection: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["NonEmptyText"];
            description?: components["schemas"]["StoredText"];
            icon?: components["schemas"]["StoredText"];
            color?: components["schemas"]["HexColor"];
            /** @enum {string} */
            permission?: "read" | "read_write";
            sharing?: boolean;
            siteEnabled?: boolean;
            documents?: components["schemas"]["SeedDocument"][];
        };
        /**
         * @description Where the content comes from.
         * @enum {string}
         */
        CatalogSource: "cms" | "website" | "zendesk" | "github" | "notion" | "confluence" | "intercom" | "freshdesk" | "helpscout" | "readme" | "readmev2" | "oas" | "helpjuice" | "googledrive" | "guru" | "discovery" | "external";
        SeedCatalog: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["NonEmptyText"];
            source: components["schemas"]["CatalogSource"];
            slug?: components["schemas"]["NonEmptyText"];
            configurations?: {
                [key: string]: unknown;
            };
            /** @description Makes its status `failed`. */
            lastSyncError?: components["schemas"]["NonEmptyText"];
            files?: {
                url?: components["schemas"]["NonEmptyText"];
                title?: components["schemas"]["NonEmptyText"];
                content?: components["schemas"]["StoredText"];
                file?: components["schemas"]["SeedMarkdownFile"];
                folder?: components["schemas"]["SeedMarkdownFolder"];
            }[];
        };
        /** @description An account of Brainfish. */
        SeedTeam: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["Label"];
            tokens?: {
                token: components["schemas"]["SeedToken"];
                /** @description Both, when left out. */
                scopes?: ("read" | "write")[];
            }[];
            agentKeys?: components["schemas"]["SeedToken"][];
            collections?: components["schemas"]["SeedCollection"][];
            catalogs?: components["schemas"]["SeedCatalog"][];
        };
    };
    responses: {
        /** @description The request is malformed. Nothing was changed. */
        ControlRefused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ControlError"];
            };
        };
        /** @description The switches as they now stand. */
        CurrentSettings: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Settings"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    resetSandbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sandbox is as it was at the start. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["ControlRefused"];
        };
    };
    getSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentSettings"];
            400: components["responses"]["ControlRefused"];
        };
    };
    updateSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingsUpdate"];
            };
        };
        responses: {
            200: components["responses"]["CurrentSettings"];
            400: components["responses"]["ControlRefused"];
        };
    };
}
type WithRequired<T, K extends keyof T> = T & {
    [P in K]-?: T[P];
};
