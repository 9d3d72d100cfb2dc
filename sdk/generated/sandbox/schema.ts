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
         * @description Restores the data, the settings and the clock, and clears the faults, the journal and the rate counters. A request
         *     that is under way either finishes first or has its connection dropped, so nothing of it lands afterwards.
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
    "/sandbox/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a token to revoke
         * @description Gives a new Brainfish token of a team that has no data, for a test of `revokeToken`.
         */
        post: operations["createThrowawayToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/faults": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the faults
         * @description Gives the faults that have requests left to hit.
         */
        get: operations["listFaults"];
        put?: never;
        /**
         * Add a fault
         * @description It hits the operation's next authenticated requests, MCP tool calls included. A request gets the earliest
         *     fault that matches it. A sandbox holds up to 1,000 faults, of at most 1 MB each and 8 MB in all.
         */
        post: operations["addFault"];
        /**
         * Clear the faults
         * @description Every operation behaves normally again.
         */
        delete: operations["clearFaults"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/faults/last": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back the last fault
         * @description Removes the last fault of the list, if there is one, and keeps the others.
         */
        delete: operations["removeLastFault"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/clock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the clock
         * @description Gives the time that the sandbox keeps.
         */
        get: operations["getClock"];
        put?: never;
        /**
         * Freeze or advance the clock
         * @description Timestamps, the `Date` header, the rate-limit window, the duplicate window, `dateFilter` and OAuth
         *     expiry all follow it.
         */
        post: operations["changeClock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the journal
         * @description Gives the last 1,000 requests to the two APIs, in the order they ended. An MCP tool call shows as its
         *     operation. If the journal passes 48 MB, its oldest entries are dropped early.
         */
        get: operations["listRequests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sandbox/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the report
         * @description Lists what the app has sent wrongly, and which outcomes it has met for each operation that it has called. The report
         *     outlives resets. A request with the header `Brainkit-Set-Up: true` arranges a test's data, and is left out.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        /**
         * Clear the report
         * @description Forgets every finding and every call. The data stays as it is.
         */
        delete: operations["clearReport"];
        options?: never;
        head?: never;
        patch?: never;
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
            /** @description Written by `brainkit export`, which tells by it whether the file has been edited. A server ignores it. */
            exported?: {
                url: string;
                digest: string;
            };
        };
        /** @description The operation takes no arguments. Send no body, or an empty object. */
        NoArguments: Record<string, never>;
        ControlError: {
            /** @description What was wrong with the request. */
            error: string;
        };
        /** @description Brainfish requests a minute for each token. `null` is no limit. */
        RateLimit: number | null;
        SettingsUpdate: {
            /** @description When false, reads answer `enabled` false and writes answer `orchestration_mcp_servers_disabled`. */
            mcpServersEnabled?: boolean;
            /** @description When false, a write that holds a reference answers `orchestration_secrets_unavailable`. */
            secretsAvailable?: boolean;
            /** @description When false, a write that holds a URL answers `mcp_destination_policy_unavailable`. */
            destinationPolicyAvailable?: boolean;
            rateLimit?: components["schemas"]["RateLimit"];
        };
        Settings: WithRequired<components["schemas"]["SettingsUpdate"], "mcpServersEnabled" | "secretsAvailable" | "destinationPolicyAvailable" | "rateLimit">;
        ThrowawayToken: {
            token: string;
        };
        /**
         * @description Sent in place of the operation's own answer, so the call changes nothing. It must fit the operation's spec. If it is
         *     a success, a request that breaks the spec still gets its usual error.
         */
        ScriptedAnswer: {
            status: number;
            /**
             * @description JSON or, for a stream, a list of events, which need not have an `end`. Events hit only calls that stream, and a
             *     JSON success only calls that do not. With `offContract`, a string is sent as it is, as `text/plain` by default.
             *     The list of faults and the journal leave it out.
             */
            body?: unknown;
            /**
             * @description Headers that the spec lists for the status, added to those that a real answer has. The list of faults and the
             *     journal leave them out.
             */
            headers?: {
                [key: string]: string;
            };
        };
        /**
         * @description Needs an outcome, a delay or `splitEvents`. The outcome is one of an error (`code`, `status` or both), `gateway`,
         *     `respond` and `drop`. Only `gateway` and `drop: after` can go together.
         */
        Fault: {
            /** @description An operation of either API. */
            operationId: string;
            /** @description A label, such as a test's title. It changes nothing. */
            name?: string;
            /**
             * @description Hits only calls whose arguments include these. The names are those of the operation's parameters and body
             *     fields. An object may have more fields than are given here, but a list must have the same items in order.
             *     An argument that was left out counts as its default. In a path or a query, `5` equals `"5"`, and one value
             *     equals a list of one. Letter case counts, except in a UUID, and an id does not match its slug. Write-only values
             *     are masked wherever the fault is shown.
             */
            match?: {
                [key: string]: unknown;
            };
            /** @description How many matching requests it lets pass before it hits one. */
            skip?: number;
            /** @description How many requests it hits. Without it, all until the faults are cleared. */
            times?: number;
            /**
             * @description One of the operation's error codes or, for an error that has none, the name of its example. A 429 asks for a wait
             *     of one second. A 422 or `invalid_value` names a body or query field of `match`, or else the request's first field.
             */
            code?: string;
            /**
             * @description An error status of the operation. Alone, it picks the most general error. A 502 or 503 that the operation
             *     lacks is a gateway's.
             */
            status?: number;
            /**
             * @description The HTML page that a load balancer sends when it cannot reach the API. It has none of the API's headers but those
             *     of CORS. To imitate a gateway that lacks those too, use `drop: before`. With `drop: after`, the request
             *     takes effect first, and the page replaces only a success.
             * @enum {integer}
             */
            gateway?: 502 | 503;
            respond?: components["schemas"]["ScriptedAnswer"];
            /**
             * @description Lets `respond` have any status, any body, and any header but those that frame the message, such as
             *     `Content-Length`.
             */
            offContract?: boolean;
            /** @description How long the request waits first. */
            delayMs?: number;
            /** @description A pause between the events of a stream, after the first. The fault then hits only calls that ask for a stream. */
            chunkDelayMs?: number;
            /** @description Sends each event of a stream in two pieces, as a network may. The fault then hits only calls that ask for a stream. */
            splitEvents?: boolean;
            /**
             * @description Closes the connection before or after the request takes effect. `after` cuts a stream in the middle.
             * @enum {string}
             */
            drop?: "before" | "after";
        };
        FaultList: {
            /** @description In the order that they apply. `skip` and `times` are what is left. */
            faults: components["schemas"]["Fault"][];
        };
        Clock: {
            /** Format: date-time */
            now: string;
            frozen: boolean;
        };
        /** @description Needs at least one field. With both, the clock is frozen first and then advanced. */
        ClockChange: {
            /** @description Moves the clock forward. A frozen clock stays frozen. */
            advanceSeconds?: number;
            /**
             * Format: date-time
             * @description Stops the clock at this time, from 1970 to 8999. `null` goes back to real time.
             */
            freezeAt?: string | null;
        };
        JournalEntry: {
            /**
             * Format: date-time
             * @description When it arrived, by the sandbox's clock.
             */
            time: string;
            method: string;
            /** @description With its query. */
            path: string;
            /** @description Null when no operation matched. */
            operationId: string | null;
            /** @description Null when the connection closed first. */
            status: number | null;
            durationMs: number;
            requestId?: string;
            headers: {
                [key: string]: string;
            };
            /** @description The JSON that was sent, if it was read. Write-only values, credentials and unknown fields are masked. */
            body?: unknown;
            /** @description The body was larger than 32 kB. */
            bodyOmitted?: boolean;
            /** @description Why it was refused. */
            refusal?: string;
            fault?: components["schemas"]["Fault"];
        };
        Journal: {
            requests: components["schemas"]["JournalEntry"][];
        };
        /** @description One mistake, however often it was made. It holds names, and never a value. */
        Finding: {
            /**
             * @description A sandbox finds only the client's mistakes.
             * @enum {string}
             */
            side: "client" | "server";
            /**
             * @description A sandbox finds the first six. The fault sweep also finds the next five, and `brainkit check` the last two.
             * @enum {string}
             */
            kind: "invalid-request" | "unknown-field" | "unknown-route" | "not-the-vendors" | "early-retry" | "pointless-retry" | "duplicate-write" | "lost-write" | "partial-result" | "hang" | "leak" | "drift";
            /** @description Null if no one operation is at fault. */
            operationId: string | null;
            /** @description Such as `files[].url`, with `*` for a key that may be a user's text. Null if no one field is at fault. */
            field: string | null;
            message: string;
            count: number;
        };
        /** @description An outcome is a status, with its code if it has one, as in `429 rate_limit_exceeded`. */
        OperationCoverage: {
            operationId: string;
            calls: number;
            /** @description The outcomes that the app has met. */
            seen: string[];
            /** @description The outcomes in the spec that it has never met. */
            unseen: string[];
        };
        TrafficReport: {
            /** @description Up to 200 of a kind are listed, and one more counts the rest. */
            findings: components["schemas"]["Finding"][];
            /** @description Only the operations that the app has called. */
            operations: components["schemas"]["OperationCoverage"][];
        };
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
            /** @description Environment variables. Only the reference server promises never to return them, and to keep them when they are left out. */
            env?: components["schemas"]["McpServerEnv"];
            /** @description HTTP headers. Only the reference server promises never to return them, and to keep them when they are left out. */
            headers?: components["schemas"]["McpServerHeaders"];
            /** @description True when left out. */
            is_enabled?: boolean;
        };
        /**
         * @description All of the agent's own servers. On the reference server, a row that leaves out `env` or `headers` keeps the
         *     values stored under its name. The vendor does not promise that, so send it the values each time.
         */
        AgentMcpServerInputs: components["schemas"]["AgentMcpServerInput"][];
        OptionalText: string | null;
        LongText: string | null;
        /**
         * @description The sandbox provider. It is fixed once the agent exists. Leave it out for the deployment's default.
         * @enum {string|null}
         */
        MachineKind: "daytona" | "e2b" | "modal" | "bbsandbox" | "aws_microvm" | "cloudflare" | null;
        /**
         * @description The sandbox's size. The vendor reserves `xs` and `xl`.
         * @enum {string|null}
         */
        MachineSize: "xs" | "s" | "m" | "l" | "xl" | null;
        /** @description All of the agent's skills. */
        SkillInputs: {
            /** @description Such as `registry:creator/slug@1.2.0`. */
            source: components["schemas"]["Text"];
        }[];
        /**
         * @description All of the agent's own secrets, by key. An update removes the keys that it leaves out. **The vendor returns these
         *     in plain text** with the agent. The reference server encrypts them, and returns only `secret_keys`.
         */
        AgentSecretValues: {
            [key: string]: components["schemas"]["Text"];
        };
        /** @description Labels that the list can be filtered by. An update replaces them all, and `null` means none. */
        MetadataInput: {
            [key: string]: components["schemas"]["Text"];
        } | null;
        /**
         * @description A service whose built-in server the agent receives while it is connected: `brainbase-linear`,
         *     `brainbase_meeting` or `brainbase_github`.
         * @enum {string}
         */
        Connection: "linear" | "meeting" | "github";
        SeedAgent: {
            id?: components["schemas"]["SeedId"];
            title: components["schemas"]["Label"];
            runtime_kind?: components["schemas"]["RuntimeKind"];
            mcp_servers?: components["schemas"]["AgentMcpServerInputs"];
            description?: components["schemas"]["OptionalText"];
            instructions?: components["schemas"]["LongText"];
            entrypoint?: components["schemas"]["LongText"];
            machine_kind?: components["schemas"]["MachineKind"];
            machine_size?: components["schemas"]["MachineSize"];
            default_model?: components["schemas"]["OptionalText"];
            skills?: components["schemas"]["SkillInputs"];
            secrets?: components["schemas"]["AgentSecretValues"];
            metadata?: components["schemas"]["MetadataInput"];
            shared_folder_enabled?: boolean;
            connections?: components["schemas"]["Connection"][];
            /** @description PATs that are scoped to this agent. */
            tokens?: {
                token: components["schemas"]["SeedToken"];
                scopes?: components["schemas"]["SeedPatScopes"];
            }[];
        };
        /** @description How many to make up. They are the same on every run. A seed can generate 10,000 things in all. */
        SeedCount: number;
        /** @description Stands for many items of its list, each with its own name. Collections and orchestrations are made empty. */
        SeedGenerated: {
            generate: components["schemas"]["SeedCount"];
        };
        /** @description The reference server stores it, and spends no credits. */
        CreditLimit: number | null;
        OpenObject: {
            [key: string]: unknown;
        } | null;
        /** @description Which member may hand work to which. The reference server takes one edge for each direction of a pair of members, and an update keeps the `id` of an edge that joins the same two. */
        EdgeInputs: {
            /** Format: uuid */
            from_agent_id: string;
            /** Format: uuid */
            to_agent_id: string;
            description?: components["schemas"]["OptionalText"];
            payload_schema?: components["schemas"]["OpenObject"];
            settings?: components["schemas"]["OpenObject"];
        }[];
        /** @description Schedules that start members. The reference server stores them, and fires none. */
        TriggerInputs: {
            /** @enum {string} */
            trigger_type: "schedule";
            /**
             * Format: uuid
             * @description Send the same one to change a trigger and keep its `id`.
             */
            node_id?: string;
            /** @description Five fields, in UTC. */
            cron_expression: string;
            /** @description False when left out. Each run spends the vendor's credits. */
            is_active?: boolean;
            configured_props?: components["schemas"]["OpenObject"];
            edges?: {
                /** Format: uuid */
                to_agent_id: string;
                description?: components["schemas"]["OptionalText"];
                payload_schema?: components["schemas"]["OpenObject"];
            }[];
        }[];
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
            icon?: components["schemas"]["OptionalText"];
            icon_color?: components["schemas"]["OptionalText"];
            credit_limit?: components["schemas"]["CreditLimit"];
            metadata?: components["schemas"]["MetadataInput"];
            edges?: components["schemas"]["EdgeInputs"];
            triggers?: components["schemas"]["TriggerInputs"];
            secrets?: components["schemas"]["SecretValues"];
            mcp_servers?: (components["schemas"]["McpServerCreate"] | components["schemas"]["SeedGenerated"])[];
        };
        /** @description An account of the orchestration API. */
        SeedGroup: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["Label"];
            /** @description The credentials of the group's members. */
            tokens?: {
                token: components["schemas"]["SeedToken"];
                /**
                 * @description A `pat` when left out. A `viewer` is a member without manage access. Like a thread's or a task's PAT,
                 *     it is valid and gets 404 on every route.
                 * @enum {string}
                 */
                kind?: "pat" | "session" | "viewer" | "thread-pat" | "task-pat";
                scopes?: components["schemas"]["SeedPatScopes"];
            }[];
            agents?: (components["schemas"]["SeedAgent"] | components["schemas"]["SeedGenerated"])[];
            orchestrations?: (components["schemas"]["SeedOrchestration"] | components["schemas"]["SeedGenerated"])[];
        };
        NonEmptyText: string;
        StoredText: string;
        /** @description A hex colour, such as `#2563EB`. */
        HexColor: string;
        /** @description The end of its address. One is made from its `id` when it is left out. */
        SeedUrlId: string;
        /** @description A date and time, with a time zone. */
        SeedTime: string;
        /** @description A Markdown file, relative to the seed. Its front matter, its opening heading or its name gives the title. */
        SeedMarkdownFile: string;
        /**
         * @description A folder, relative to the seed. Its pages, at any depth, are the files that end in `.md`, `.mdx`, `.markdown`,
         *     `.mdown`, `.mkdn` or `.mkd`. Hidden files and `node_modules` are passed over.
         */
        SeedMarkdownFolder: string;
        /** @description Its content comes from one of `text`, `file`, `folder` and `generate`. */
        SeedDocument: {
            id?: components["schemas"]["SeedId"];
            title?: components["schemas"]["StoredText"];
            text?: components["schemas"]["StoredText"];
            file?: components["schemas"]["SeedMarkdownFile"];
            folder?: components["schemas"]["SeedMarkdownFolder"];
            /**
             * @description How many searchable articles to make up, each dated about seven hours before the previous one. `publish` and
             *     `template` apply to them all.
             */
            generate?: components["schemas"]["SeedCount"];
            /** @description With `folder`, whether `X.md`, `X/index.md` or `X/_index.md` is the parent of the other files in `X/`. True when left out. */
            nest?: boolean;
            /** @description True when left out. */
            publish?: boolean;
            template?: boolean;
            /** @description The template that it was made from. It gives no content. */
            templateId?: components["schemas"]["SeedId"];
            fullWidth?: boolean;
            /** @description Its collection's, when left out. */
            siteEnabled?: boolean;
            urlId?: components["schemas"]["SeedUrlId"];
            revision?: number;
            createdAt?: components["schemas"]["SeedTime"];
            updatedAt?: components["schemas"]["SeedTime"];
            /** @description A draft has none, whatever this says. */
            publishedAt?: components["schemas"]["SeedTime"];
            children?: components["schemas"]["SeedDocument"][];
        };
        SeedCollection: {
            id?: components["schemas"]["SeedId"];
            name: components["schemas"]["NonEmptyText"];
            description?: components["schemas"]["StoredText"];
            icon?: components["schemas"]["StoredText"];
            color?: components["schemas"]["HexColor"];
            /** @enum {string|null} */
            permission?: "read" | "read_write" | null;
            sharing?: boolean;
            siteEnabled?: boolean;
            urlId?: components["schemas"]["SeedUrlId"];
            createdAt?: components["schemas"]["SeedTime"];
            updatedAt?: components["schemas"]["SeedTime"];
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
            createdAt?: components["schemas"]["SeedTime"];
            updatedAt?: components["schemas"]["SeedTime"];
            files?: {
                url?: components["schemas"]["NonEmptyText"];
                title?: components["schemas"]["NonEmptyText"];
                content?: components["schemas"]["StoredText"];
                file?: components["schemas"]["SeedMarkdownFile"];
                folder?: components["schemas"]["SeedMarkdownFolder"];
            }[];
        };
        SeedTurn: {
            id?: components["schemas"]["SeedId"];
            query: components["schemas"]["NonEmptyText"];
            /** @description When left out, the question went unanswered. */
            answer?: components["schemas"]["NonEmptyText"];
            /** @description In place of `answer`, for an answer that broke off. */
            cut?: boolean;
            /** @enum {string} */
            feedback?: "positive" | "negative";
        };
        /** @description A past conversation, which appears as a session. Its turns are a minute apart. */
        SeedConversation: {
            /** @description 25 lower-case letters and digits. */
            id?: string;
            /** @description How long before the seed is loaded it ended. 0 when left out. */
            daysAgo?: number;
            /** @description When it ended, with a time zone, in place of `daysAgo`. */
            endedAt?: components["schemas"]["SeedTime"];
            /**
             * @description `api` when left out.
             * @enum {string}
             */
            source?: "api" | "widget" | "help_center" | "email" | "whatsapp" | "slack" | "msteams";
            /** @description The UUID of the widget that it came through. */
            widgetId?: components["schemas"]["SeedId"];
            /** @description The page on which it began. */
            startedAtUrl?: string;
            user?: {
                /** @description The session's `externalUserId`. */
                userId?: components["schemas"]["NonEmptyText"];
                /** @description Makes `hasAttributes` true. */
                properties?: {
                    [key: string]: unknown;
                };
            };
            turns: components["schemas"]["SeedTurn"][];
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
            collections?: (components["schemas"]["SeedCollection"] | components["schemas"]["SeedGenerated"])[];
            catalogs?: components["schemas"]["SeedCatalog"][];
            conversations?: components["schemas"]["SeedConversation"][];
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
        /** @description The token. It is read-only, and lasts until it is revoked or the sandbox is reset. */
        NewThrowawayToken: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ThrowawayToken"];
            };
        };
        /** @description The faults as they now stand. */
        CurrentFaults: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["FaultList"];
            };
        };
        /** @description The clock as it now stands. */
        CurrentClock: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Clock"];
            };
        };
        /** @description The requests. */
        RecentRequests: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Journal"];
            };
        };
        /** @description The report. */
        CurrentReport: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TrafficReport"];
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
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoArguments"];
            };
        };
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
    createThrowawayToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoArguments"];
            };
        };
        responses: {
            201: components["responses"]["NewThrowawayToken"];
            400: components["responses"]["ControlRefused"];
        };
    };
    listFaults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentFaults"];
            400: components["responses"]["ControlRefused"];
        };
    };
    addFault: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Fault"];
            };
        };
        responses: {
            201: components["responses"]["CurrentFaults"];
            400: components["responses"]["ControlRefused"];
        };
    };
    clearFaults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoArguments"];
            };
        };
        responses: {
            /** @description There are no faults. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["ControlRefused"];
        };
    };
    removeLastFault: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoArguments"];
            };
        };
        responses: {
            /** @description The fault is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["ControlRefused"];
        };
    };
    getClock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentClock"];
            400: components["responses"]["ControlRefused"];
        };
    };
    changeClock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClockChange"];
            };
        };
        responses: {
            200: components["responses"]["CurrentClock"];
            400: components["responses"]["ControlRefused"];
        };
    };
    listRequests: {
        parameters: {
            query?: {
                /** @description List this operation only. */
                operationId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["RecentRequests"];
            400: components["responses"]["ControlRefused"];
        };
    };
    getReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentReport"];
            400: components["responses"]["ControlRefused"];
        };
    };
    clearReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NoArguments"];
            };
        };
        responses: {
            /** @description The report is empty. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["ControlRefused"];
        };
    };
}
type WithRequired<T, K extends keyof T> = T & {
    [P in K]-?: T[P];
};
