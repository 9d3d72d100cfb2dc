// Generated from the spec by `npm run generate`. Do not edit.

export interface paths {
    "/v2/orchestrations/{orchestration_id}/mcp-servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an orchestration's MCP servers
         * @description Lists them by name. A deployment without the feature answers 200 with `enabled` false.
         */
        get: operations["listMcpServers"];
        put?: never;
        /**
         * Add an MCP server to an orchestration
         * @description Members receive it on their next manifest pull. The reference server holds up to 200 an orchestration.
         */
        post: operations["createMcpServer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/orchestrations/{orchestration_id}/mcp-servers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change an MCP server
         * @description A partial update: a field that is left out keeps its value, and the name cannot change.
         *     For `env` and `headers`, `{}` keeps the stored values, `null` clears them, and any other object
         *     replaces them all.
         */
        put: operations["updateMcpServer"];
        post?: never;
        /**
         * Remove an MCP server
         * @description Members lose it on their next manifest pull. A second delete answers 404.
         */
        delete: operations["deleteMcpServer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/agents/{agent_id}/mcp-servers/inherited": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the servers that an agent inherits
         * @description Gives each of the orchestration's servers with its status for this agent. An agent in more than one
         *     orchestration inherits nothing. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
         */
        get: operations["listInheritedMcpServers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/orchestrations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a group's orchestrations
         * @description The vendor may leave `members`, `edges` and `triggers` out of each item, so get an orchestration by its id for
         *     those. The reference server includes them, and lists oldest first.
         */
        get: operations["listOrchestrations"];
        put?: never;
        /**
         * Create an orchestration
         * @description Its members must be agents of the same group that are in no other orchestration.
         */
        post: operations["createOrchestration"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/orchestrations/{orchestration_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an orchestration
         * @description Gives the orchestration with its members, edges and triggers.
         */
        get: operations["getOrchestration"];
        put?: never;
        post?: never;
        /**
         * Delete an orchestration
         * @description Its servers and secrets go with it. Its agents stay.
         */
        delete: operations["deleteOrchestration"];
        options?: never;
        head?: never;
        /**
         * Change an orchestration
         * @description An agent that leaves loses the inherited servers on its next manifest pull.
         */
        patch: operations["updateOrchestration"];
        trace?: never;
    };
    "/v2/kit/orchestrations/{orchestration_id}/members/{agent_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add one member
         * @description Leaves the other members as they are, so it cannot undo someone else's change as a whole `members` list can.
         *     An agent that is already a member stays one.
         */
        put: operations["addMember"];
        post?: never;
        /**
         * Remove one member
         * @description Leaves the other members as they are. The agent's edges go with it, and it keeps its own servers.
         *     Nothing changes if it is not a member.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/orchestrations/{orchestration_id}/secrets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an orchestration's secret keys
         * @description Gives the keys in order, and never a value.
         */
        get: operations["listSecrets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Set and remove secrets
         * @description Removes first, then sets. Removing a secret that a server refers to is allowed, and turns its
         *     members' inherited read `degraded`. The reference server holds up to 256 an orchestration.
         */
        patch: operations["updateSecrets"];
        trace?: never;
    };
    "/v2/agents/{agent_id}/secrets/inherited": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the secrets that an agent inherits
         * @description Gives names, and never a value. An agent's own secret wins over an inherited one of the same key, which is
         *     still listed. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
         */
        get: operations["listInheritedSecrets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/orchestrations/{orchestration_id}/secrets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add secrets, and overwrite none
         * @description Adds them all, or none if one of the keys exists.
         */
        post: operations["addSecrets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/orchestrations/{orchestration_id}/secret-references": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the secrets that each server refers to
         * @description Gives every reference in a server's `env` and headers, where `env_refs` and `headers_refs` give a value's first.
         *     It also says which values are empty. It gives no value.
         */
        get: operations["listSecretReferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/secret-references": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the secrets that an agent's own servers refer to
         * @description Does for an agent's own servers what `listSecretReferences` does for an orchestration's. Needs a user's credential.
         */
        get: operations["listAgentSecretReferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List agents
         * @description The vendor gives each agent's `secrets` in plain text. The reference server lists agents oldest first, and
         *     shows a PAT that is scoped to an agent that agent alone.
         */
        get: operations["listAgents"];
        put?: never;
        /**
         * Create an agent
         * @description The reference server stores the agent's settings, and runs no agent.
         */
        post: operations["createAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/agents/{agent_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an agent
         * @description Gives the agent with its own servers. Inherited servers are never copied onto it. The vendor gives its
         *     `secrets` in plain text.
         */
        get: operations["getAgent"];
        put?: never;
        post?: never;
        /**
         * Delete an agent
         * @description Also deletes all of the agent's tasks. The reference server has no tasks. There, the agent leaves its
         *     orchestration, its edges go, and the PATs scoped to it stop working.
         */
        delete: operations["deleteAgent"];
        options?: never;
        head?: never;
        /**
         * Change an agent
         * @description A field that is left out keeps its value. With `expected_revision`, a repeat of a change that was applied
         *     can answer 409.
         */
        patch: operations["updateAgent"];
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/manifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Pull an agent's manifest
         * @description Gives the servers that the agent receives, composed by name from the built-ins, its own servers and its
         *     orchestration's. A task keeps what it pulled until it pulls again. No secret's value is ever included.
         */
        get: operations["getManifest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an agent's tools
         * @description Gives its own servers, its connections and what it inherits. A PAT that is scoped to the agent may read
         *     this too, but is not told which orchestration the servers come from.
         *
         *     The `ETag` is the `revision`, for `If-Match` in `replaceAgentServers`. It is not for caching: the answer is
         *     never 304.
         */
        get: operations["getAgentTools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/mcp-servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace an agent's own servers
         * @description Refuses to overwrite a change that was made since they were read. It never touches an inherited server.
         */
        put: operations["replaceAgentServers"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/connections/{connection}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Connect a built-in
         * @description The agent receives the service's built-in server from its next pull. Needs a user's credential.
         */
        put: operations["connectBuiltin"];
        post?: never;
        /**
         * Disconnect a built-in
         * @description The agent loses the built-in server on its next pull. Needs a user's credential.
         */
        delete: operations["disconnectBuiltin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/overrides/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Override an inherited server
         * @description Copies its URL, or its command and arguments, to a server of the agent's own. `env` and `headers` are
         *     never copied. If the agent already has a definition of that name, it is enabled and otherwise kept.
         */
        put: operations["overrideServer"];
        post?: never;
        /**
         * Undo an override
         * @description Removes the agent's own server, with its values, so that the inherited one applies again.
         */
        delete: operations["removeOverride"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/suppressions/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Suppress an inherited server
         * @description Gives the agent a disabled server of that name, so that it receives neither. An override is disabled,
         *     and keeps its definition.
         */
        put: operations["suppressServer"];
        post?: never;
        /**
         * Undo a suppression
         * @description The inherited server applies again, or the override that was suppressed.
         */
        delete: operations["removeSuppression"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/agents/{agent_id}/proxy/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Listen to a remote server
         * @description Opens the remote server's stream of messages, if it has one.
         */
        get: operations["proxyMcpStream"];
        put?: never;
        /**
         * Send a message to a remote server
         * @description Point an MCP client at this path, with a PAT that is scoped to the agent. The proxy adds the server's
         *     headers and streams both ways. A success, or a 4xx about the message, is the remote server's own.
         *
         *     Of the agent's headers, it forwards only `Accept`, `Content-Type`, `Content-Length`, `Content-Encoding`,
         *     `Last-Event-ID` and `Mcp-*`. It resolves the host for each request, and connects only to the addresses that it
         *     checked. A name reserved for examples, such as `mcp.example.com`, is never looked up.
         */
        post: operations["proxyMcpMessage"];
        /**
         * End a session with a remote server
         * @description Passes on the `Mcp-Session-Id` header.
         */
        delete: operations["proxyMcpSessionEnd"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/kit/caller": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the token's group and access
         * @description Gives the `group_id` that a new orchestration needs, and whether the token may write. Needs a user's credential.
         */
        get: operations["getCaller"];
        put?: never;
        post?: never;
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
        /** @description For each variable whose value holds a `${NAME}` reference, the first secret that it names. */
        SecretReferences: {
            [key: string]: string;
        };
        NameList: string[];
        McpServer: {
            /** Format: uuid */
            id: string;
            name: string;
            url: string | null;
            command: string | null;
            args: string[];
            is_enabled: boolean;
            icon: string | null;
            icon_color: string | null;
            env_refs: components["schemas"]["SecretReferences"];
            env_keys: components["schemas"]["NameList"];
            headers_refs: components["schemas"]["SecretReferences"];
            headers_keys: components["schemas"]["NameList"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        McpServerList: {
            /** @description False, with no servers, on a deployment without the feature. */
            enabled: boolean;
            servers: components["schemas"]["McpServer"][];
        };
        /** @enum {string} */
        OrchestrationErrorCode: "invalid_value" | "invalid_name" | "reserved_name" | "transport_required" | "reference_not_allowed" | "invalid_secret_reference" | "unknown_secret_reference" | "invalid_destination" | "scoped_mcp_server_exists" | "agent_already_in_orchestration" | "orchestration_mcp_servers_disabled" | "orchestration_secrets_unavailable" | "mcp_destination_policy_unavailable" | "revision_conflict" | "revision_mismatch" | "mcp_server_unreachable" | "mcp_server_timeout" | "agent_credential_refused" | "origin_unavailable";
        /** @description A refusal that a program can tell apart by its code. */
        CodedError: {
            detail: {
                code: components["schemas"]["OrchestrationErrorCode"];
                message: string;
                /** @description With `revision_conflict`, the revision that was sent. */
                expected?: number;
                /** @description With `revision_conflict`, the agent's revision. */
                current?: number;
            };
        };
        /** @description An error with no code. Tell it apart by its status. */
        PlainError: {
            detail: string;
        };
        AgentCredentialError: {
            detail: {
                /** @enum {string} */
                code: "agent_credential_refused";
                message: string;
            };
        };
        OriginError: {
            detail: {
                /** @enum {string} */
                code: "origin_unavailable";
                message: string;
            };
        };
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
        OptionalText: string | null;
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
        /** @description The fields to change. `null` clears a field, and the result must keep a `url` or a `command`. */
        McpServerUpdate: {
            url?: components["schemas"]["McpServerUrl"];
            command?: components["schemas"]["McpServerCommand"];
            args?: components["schemas"]["McpServerArgs"];
            env?: components["schemas"]["McpServerEnv"];
            headers?: components["schemas"]["McpServerHeaders"];
            /** @description A disabled server is listed but never delivered. */
            is_enabled?: boolean;
            icon?: components["schemas"]["OptionalText"];
            icon_color?: components["schemas"]["OptionalText"];
        };
        /**
         * @description `overridden` when the agent has an enabled server of the same name, `suppressed` when it has a
         *     disabled one, and `inherited` otherwise.
         * @enum {string}
         */
        InheritanceStatus: "inherited" | "overridden" | "suppressed";
        InheritedMcpServer: {
            /** Format: uuid */
            id: string;
            name: string;
            url: string | null;
            command: string | null;
            args: string[];
            is_enabled: boolean;
            icon: string | null;
            icon_color: string | null;
            env_refs: components["schemas"]["SecretReferences"];
            env_keys: components["schemas"]["NameList"];
            headers_refs: components["schemas"]["SecretReferences"];
            headers_keys: components["schemas"]["NameList"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            status: components["schemas"]["InheritanceStatus"];
        };
        InheritedMcpServerList: {
            /** @description False on a deployment without the feature. */
            enabled: boolean;
            /** @description The orchestration that the servers come from. */
            source: {
                /** @description The reference server always sends `orchestration`. */
                kind: string;
                /** Format: uuid */
                id: string;
                name: string;
            } | null;
            /** @description The agent is in more than one orchestration, so it inherits nothing. */
            ambiguous: boolean;
            /** @description A server cannot be delivered as defined, and `warnings` says why. */
            degraded: boolean;
            warnings: string[];
            servers: components["schemas"]["InheritedMcpServer"][];
        };
        Metadata: {
            [key: string]: string;
        } | null;
        OpenObject: {
            [key: string]: unknown;
        } | null;
        Edge: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            orchestration_id?: string;
            /** Format: uuid */
            from_agent_id: string;
            /** Format: uuid */
            to_agent_id: string;
            description?: string | null;
            payload_schema?: components["schemas"]["OpenObject"];
            settings?: components["schemas"]["OpenObject"];
            /** Format: date-time */
            created_at?: string;
        };
        TriggerEdge: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            trigger_id?: string;
            /** Format: uuid */
            to_agent_id: string;
            description?: string | null;
            payload_schema?: components["schemas"]["OpenObject"];
            /** Format: date-time */
            created_at?: string;
        };
        Trigger: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            orchestration_id?: string;
            /** Format: uuid */
            node_id?: string | null;
            /** @description The vendor also has app and webhook triggers, and documents only `schedule`. */
            trigger_type: string;
            is_active?: boolean;
            /** @description The reference server sends `live` or `off`. */
            state?: string;
            cron_expression?: string | null;
            configured_props?: components["schemas"]["OpenObject"];
            /** Format: date-time */
            last_run_at?: string | null;
            trigger_count?: number;
            edges: components["schemas"]["TriggerEdge"][];
            /** Format: date-time */
            created_at?: string;
            /** Format: date-time */
            updated_at?: string;
        };
        /** @description Only the reference server promises `members`, `edges` and `triggers` in a list. */
        ListedOrchestration: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            group_id: string;
            name: string;
            description: string | null;
            icon?: string | null;
            icon_color?: string | null;
            credit_limit?: number | null;
            metadata?: components["schemas"]["Metadata"];
            /** @description The ids of the member agents. */
            members?: string[];
            edges?: components["schemas"]["Edge"][];
            triggers?: components["schemas"]["Trigger"][];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        OrchestrationList: {
            items: components["schemas"]["ListedOrchestration"][];
        };
        FieldErrors: {
            detail: {
                loc: (string | number)[];
                msg: string;
                type: string;
            }[];
        };
        Label: string;
        /** @description The ids of the member agents. An agent can join one orchestration only. */
        MemberIds: string[];
        /** @description The reference server stores it, and spends no credits. */
        CreditLimit: number | null;
        /** @description Labels that the list can be filtered by. An update replaces them all, and `null` means none. */
        MetadataInput: {
            [key: string]: components["schemas"]["Text"];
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
        OrchestrationCreate: {
            /** Format: uuid */
            group_id: string;
            name: components["schemas"]["Label"];
            description?: components["schemas"]["OptionalText"];
            members?: components["schemas"]["MemberIds"];
            icon?: components["schemas"]["OptionalText"];
            icon_color?: components["schemas"]["OptionalText"];
            credit_limit?: components["schemas"]["CreditLimit"];
            metadata?: components["schemas"]["MetadataInput"];
            edges?: components["schemas"]["EdgeInputs"];
            triggers?: components["schemas"]["TriggerInputs"];
        };
        Orchestration: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            group_id: string;
            name: string;
            description: string | null;
            icon?: string | null;
            icon_color?: string | null;
            credit_limit?: number | null;
            metadata?: components["schemas"]["Metadata"];
            /** @description The ids of the member agents. */
            members: string[];
            edges?: components["schemas"]["Edge"][];
            triggers?: components["schemas"]["Trigger"][];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        /** @description What was deleted. The vendor does not document the keys; the reference server sends `deleted`. */
        Deletion: {
            [key: string]: boolean;
        };
        /**
         * @description The fields to change. On the reference server `members`, `edges` and `triggers` each replace the whole list, and
         *     an edge goes when either of its agents leaves. The vendor does not say whether it merges them, so send whole lists.
         */
        OrchestrationUpdate: {
            name?: components["schemas"]["Label"];
            description?: components["schemas"]["OptionalText"];
            members?: components["schemas"]["MemberIds"];
            icon?: components["schemas"]["OptionalText"];
            icon_color?: components["schemas"]["OptionalText"];
            credit_limit?: components["schemas"]["CreditLimit"];
            metadata?: components["schemas"]["MetadataInput"];
            edges?: components["schemas"]["EdgeInputs"];
            triggers?: components["schemas"]["TriggerInputs"];
        };
        Secrets: {
            keys: components["schemas"]["NameList"];
            enabled: boolean;
            /**
             * Format: date-time
             * @description Null until the first change.
             */
            updated_at: string | null;
        };
        /**
         * @description Write-only values to store, by key. The platform reserves `BRAINBASE_TOKEN`, `BRAINBASE_TASK_ID`,
         *     `BRAINBASE_AGENT_ID`, `BRAINBASE_API_URL`, `BRAINBASE_SHARED_DIR`, `BB_TASK_KEY`, `MEDIA_API_KEY`,
         *     `PROXY_BASE_URL` and `IS_SANDBOX`.
         */
        SecretValues: {
            [key: string]: components["schemas"]["Text"];
        };
        SecretKey: string;
        SecretsUpdate: {
            set?: components["schemas"]["SecretValues"];
            /** @description Keys to remove. An absent key is ignored. */
            remove?: components["schemas"]["SecretKey"][];
        };
        InheritedSecrets: {
            /** @description Always true on the reference server. */
            enabled: boolean;
            inherited: {
                key: string;
                /** Format: uuid */
                orchestration_id: string;
                orchestration_name: string;
            }[];
            /**
             * @description Keys to which the agent's orchestrations give different values, so that it receives none. Only older data has
             *     an agent in two orchestrations. A secret of the agent's own with that key ends the conflict.
             */
            conflicts: {
                key: string;
                orchestration_ids: string[];
                orchestration_names: components["schemas"]["NameList"];
            }[];
        };
        SecretsAddition: {
            set: components["schemas"]["SecretValues"];
        };
        /** @description What can be said of a write-only value. */
        ValueSummary: {
            name: string;
            /** @description The secrets that the value refers to. */
            keys: components["schemas"]["NameList"];
            /** @description Always false for a value that brainkit 0.1.0 stored. */
            is_empty: boolean;
        };
        ReferringServer: {
            name: string;
            /** @description The secrets that any of its values refers to, whether or not they exist. */
            keys: components["schemas"]["NameList"];
            env: components["schemas"]["ValueSummary"][];
            headers: components["schemas"]["ValueSummary"][];
            /** @description Why the MCP proxy would not send the secrets in its headers. Only an agent's own remote server can have it. */
            proxy_refusal?: string;
        };
        ReferringServers: {
            servers: components["schemas"]["ReferringServer"][];
        };
        /**
         * @description The harness that runs the agent. Only the legacy `kafka` inherits no servers.
         * @enum {string}
         */
        RuntimeKind: "claude_code" | "codex" | "cursor" | "factory" | "kafka_cloud" | "opencode" | "qoder" | "qwen" | "kafka";
        /**
         * @description The vendor describes an agent's servers only as input, so it may also return `env` and `headers` with their values.
         *     The reference server sends every field below, and no value.
         */
        ReturnedAgentMcpServer: {
            name: string;
            url?: string | null;
            command?: string | null;
            args?: string[];
            is_enabled?: boolean;
            /** @description Only the reference server sends it. */
            env_refs?: components["schemas"]["SecretReferences"];
            /** @description Only the reference server sends it. */
            env_keys?: components["schemas"]["NameList"];
            /** @description Only the reference server sends it. */
            headers_refs?: components["schemas"]["SecretReferences"];
            /** @description Only the reference server sends it. */
            headers_keys?: components["schemas"]["NameList"];
        };
        Agent: {
            /** Format: uuid */
            id: string;
            title: string;
            runtime_kind: components["schemas"]["RuntimeKind"];
            mcp_servers: components["schemas"]["ReturnedAgentMcpServer"][];
            instructions?: string | null;
            entrypoint?: string | null;
            machine_kind?: string | null;
            machine_size?: string | null;
            default_model?: string | null;
            shared_folder_enabled?: boolean;
            skills?: {
                source: string;
            }[];
            metadata?: components["schemas"]["Metadata"];
            /** @description **The agent's own secrets, in plain text.** Do not log them. The reference server never sends this field. */
            secrets?: {
                [key: string]: string;
            } | null;
            /** @description Null on the reference server, which has no users. */
            owner_user_id?: string | null;
            /** @description Null on the reference server. */
            accelerator?: {
                kind?: string;
                count?: number;
                models?: string[];
            } | null;
            /** @description Null on the reference server, which has no versions. */
            pinned_version_id?: string | null;
            /** Format: date-time */
            pinned_at?: string | null;
            pinned_by?: string | null;
            /** @description Empty on the reference server. */
            template_warnings?: unknown[];
            /** Format: date-time */
            created_at: string;
            /**
             * Format: uuid
             * @description Only the reference server sends it.
             */
            group_id?: string | null;
            /** @description Only the reference server sends it. */
            description?: string | null;
            /** @description Only the reference server sends it. */
            secret_keys?: components["schemas"]["NameList"];
            /**
             * @description Only the reference server sends it, for `expected_revision`. It rises with each write of the agent's
             *     instructions, skills, servers or secrets.
             */
            revision?: number;
            /**
             * Format: date-time
             * @description Only the reference server sends it.
             */
            updated_at?: string;
        };
        AgentList: {
            items: components["schemas"]["Agent"][];
        };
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
        AgentCreate: {
            title: components["schemas"]["Label"];
            /**
             * Format: uuid
             * @description The reference server defaults to the caller's group.
             */
            group_id?: string;
            /** @description The harness. The reference server defaults to `claude_code`. */
            runtime_kind?: components["schemas"]["RuntimeKind"];
            mcp_servers?: components["schemas"]["AgentMcpServerInputs"];
            description?: components["schemas"]["OptionalText"];
            instructions?: components["schemas"]["LongText"];
            /** @description Bash that runs in the sandbox before the agent starts. */
            entrypoint?: components["schemas"]["LongText"];
            machine_kind?: components["schemas"]["MachineKind"];
            machine_size?: components["schemas"]["MachineSize"];
            default_model?: components["schemas"]["OptionalText"];
            /** @description Mounts the agent's shared folder in its sandboxes. */
            shared_folder_enabled?: boolean;
            skills?: components["schemas"]["SkillInputs"];
            secrets?: components["schemas"]["AgentSecretValues"];
            metadata?: components["schemas"]["MetadataInput"];
            /** @description `creator/slug` of a template that fills in the other fields. The reference server has no templates, and answers 404. */
            template_slug?: components["schemas"]["OptionalText"];
        };
        /** @description The fields to change. `mcp_servers`, `skills`, `secrets` and `metadata` each replace all that is stored. */
        AgentUpdate: {
            title?: components["schemas"]["Label"];
            runtime_kind?: components["schemas"]["RuntimeKind"];
            mcp_servers?: components["schemas"]["AgentMcpServerInputs"];
            instructions?: components["schemas"]["LongText"];
            entrypoint?: components["schemas"]["LongText"];
            machine_size?: components["schemas"]["MachineSize"];
            default_model?: components["schemas"]["OptionalText"];
            shared_folder_enabled?: boolean;
            skills?: components["schemas"]["SkillInputs"];
            secrets?: components["schemas"]["AgentSecretValues"];
            metadata?: components["schemas"]["MetadataInput"];
            /**
             * @description Refuses the change with 409 unless the agent is at this revision. The vendor gives the revision at
             *     `GET /v2/cli/agents/{agent_id}/revision`, and the reference server as the agent's `revision`.
             */
            expected_revision?: number;
        };
        /** @description As written, with `${NAME}` unexpanded. Only a PAT that is scoped to the agent receives them. */
        ManifestValues: {
            [key: string]: string;
        };
        ManifestServer: {
            name: string;
            /** @enum {string} */
            origin: "builtin" | "agent" | "orchestration";
            /** @description Null for a built-in, which the reference server names but does not run. */
            url: string | null;
            /** @description Null when the server has a URL. */
            command: string | null;
            args: string[];
            env_keys: components["schemas"]["NameList"];
            headers_keys: components["schemas"]["NameList"];
            env?: components["schemas"]["ManifestValues"];
            headers?: components["schemas"]["ManifestValues"];
            /** @description Where the agent reaches a remote server through the proxy. */
            proxy_path: string | null;
        };
        Manifest: {
            /** @description Changes when what the agent receives does, values included. */
            revision: string;
            /** @description By name. */
            servers: components["schemas"]["ManifestServer"][];
            warnings: string[];
        };
        AgentMcpServer: {
            name: string;
            url: string | null;
            command: string | null;
            args: string[];
            is_enabled: boolean;
            env_refs: components["schemas"]["SecretReferences"];
            env_keys: components["schemas"]["NameList"];
            headers_refs: components["schemas"]["SecretReferences"];
            headers_keys: components["schemas"]["NameList"];
        };
        /**
         * @description A service whose built-in server the agent receives while it is connected: `brainbase-linear`,
         *     `brainbase_meeting` or `brainbase_github`.
         * @enum {string}
         */
        Connection: "linear" | "meeting" | "github";
        AgentTools: {
            /** @description Changes when the agent's own servers do. Send it as `If-Match`. */
            revision: string;
            mcp_servers: components["schemas"]["AgentMcpServer"][];
            connections: components["schemas"]["Connection"][];
            inherited: components["schemas"]["InheritedMcpServerList"];
        };
        AgentServersReplacement: {
            mcp_servers: components["schemas"]["AgentMcpServerInputs"];
        };
        /** @description A JSON-RPC message. The proxy does not read it. */
        McpMessage: {
            jsonrpc: string;
            id?: string | number;
            method?: string;
            params?: {
                [key: string]: unknown;
            };
            result?: {
                [key: string]: unknown;
            };
            error?: {
                [key: string]: unknown;
            };
        };
        Caller: {
            /** Format: uuid */
            group_id: string;
            group_name: string;
            /** @description True for a session, and for a PAT with the `publish` scope. */
            can_write: boolean;
        };
    };
    responses: {
        /** @description The request is malformed. */
        InvalidValue: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The token is missing or not valid. */
        TokenRefused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The deployment has strict admission, and refuses the credential. */
        CredentialRefused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["AgentCredentialError"];
            };
        };
        /** @description The orchestration is unknown or out of reach. */
        OrchestrationNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The server failed. */
        ServerFailed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The server cannot take the request for now. */
        OriginUnavailable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["OriginError"];
            };
        };
        /** @description The server breaks a rule. Nothing was created. */
        InvalidNewServer: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential. */
        WriteForbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"] | components["schemas"]["AgentCredentialError"];
            };
        };
        /** @description The name is taken. */
        ServerExists: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The body is past the size limit. */
        BodyTooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The content type is not JSON. */
        BodyNotJson: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The feature is off, a check could not be made, or the request cannot be taken for now. Nothing was changed. */
        ServerWriteUnavailable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The change breaks a rule. Nothing was changed. */
        InvalidServerChange: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The server or its orchestration is unknown or out of reach. */
        ServerNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The deployment does not have the feature, or cannot take the request for now. */
        FeatureOff: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The agent is unknown or out of reach. */
        AgentNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The group is unknown or out of reach. */
        GroupNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The vendor's framework refused the request. */
        FieldsRefused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["FieldErrors"];
            };
        };
        /** @description The service is out of reach for now. */
        TemporarilyUnavailable: {
            headers: {
                /**
                 * @description Seconds to wait.
                 * @example 1
                 */
                "Retry-After"?: number;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"] | components["schemas"]["OriginError"];
            };
        };
        /** @description The group or a member is unknown or out of reach. */
        GroupOrMemberNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description A member is in another orchestration. */
        MemberTaken: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The orchestration or a member is unknown or out of reach. */
        OrchestrationOrMemberNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The PAT lacks the `publish` scope. */
        ScopeMissing: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description A key is taken. Nothing was changed. */
        SecretExists: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The agent or one of its servers breaks a rule. Nothing was changed. */
        InvalidAgent: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The group or the template is unknown or out of reach. */
        GroupOrTemplateNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The change might undo someone else's. Nothing was changed. */
        AgentConflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"] | components["schemas"]["PlainError"];
            };
        };
        /** @description The agent's tools as they now stand. */
        CurrentTools: {
            headers: {
                /**
                 * @description The `revision`, in quotes, for `If-Match`. It does not cover `inherited` or `connections`, so the response is never cached.
                 * @example "5d41402abc4b2a76"
                 */
                ETag?: string;
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["AgentTools"];
            };
        };
        /** @description `If-Match` is not the present revision. Nothing was changed. */
        RevisionMismatch: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The agent or the connection is unknown or out of reach. */
        AgentOrConnectionNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The agent or the server is unknown or out of reach. */
        AgentOrServerNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PlainError"];
            };
        };
        /** @description The request is malformed, the destination is not allowed, or a secret cannot be sent there. No connection was made. */
        DestinationRefused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The remote server failed. */
        RemoteFailed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
        /** @description The remote server did not answer in time. */
        RemoteTooSlow: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodedError"];
            };
        };
    };
    parameters: {
        /**
         * @description The orchestration's id.
         * @example 00000000-0000-4000-8000-000000000101
         */
        OrchestrationId: string;
        /**
         * @description The server's name. Letter case matters.
         * @example crm
         */
        ServerName: components["schemas"]["McpServerName"];
        /**
         * @description The agent's id.
         * @example 00000000-0000-4000-8000-000000000202
         */
        AgentId: string;
        /**
         * @description The group to list. The vendor needs it to list orchestrations. Only the reference server defaults to the caller's group.
         * @example 00000000-0000-4000-8000-000000000001
         */
        GroupFilter: string;
        /**
         * @description The most items to give. There is no next page. Without it, the reference server gives them all.
         * @example 10
         */
        ListLimit: number;
        /**
         * @description A label that each item must have, as `key:value`. Repeat it to ask for several. The key ends at the first colon.
         * @example [
         *       "team:support"
         *     ]
         */
        MetadataFilter: string[];
        /**
         * @description The `revision` that was read, with or without quotes, or `*` to overwrite whatever is there.
         * @example *
         */
        ExpectedRevision: string;
        /**
         * @description The service.
         * @example meeting
         */
        ConnectionName: components["schemas"]["Connection"];
        /**
         * @description The name of an inherited server.
         * @example tickets
         */
        OverriddenName: components["schemas"]["McpServerName"];
        /**
         * @description The name of a remote server in the agent's manifest.
         * @example tickets
         */
        RemoteServerName: components["schemas"]["McpServerName"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listMcpServers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The servers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerList"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["OrchestrationNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    createMcpServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpServerCreate"];
            };
        };
        responses: {
            /** @description The new server. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServer"];
                };
            };
            /** @description The server breaks a rule. Nothing was created. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["OrchestrationNotFound"];
            409: components["responses"]["ServerExists"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["ServerWriteUnavailable"];
        };
    };
    updateMcpServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
                /** @description The server's name. Letter case matters. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpServerUpdate"];
            };
        };
        responses: {
            /** @description The server after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServer"];
                };
            };
            /** @description The change breaks a rule. Nothing was changed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["ServerNotFound"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["ServerWriteUnavailable"];
        };
    };
    deleteMcpServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
                /** @description The server's name. Letter case matters. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server was removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["ServerNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["FeatureOff"];
        };
    };
    listInheritedMcpServers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the agent inherits, and from where. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InheritedMcpServerList"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["AgentNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    listOrchestrations: {
        parameters: {
            query?: {
                /** @description The group to list. The vendor needs it to list orchestrations. Only the reference server defaults to the caller's group. */
                group_id?: string;
                /**
                 * @description The most items to give. There is no next page. Without it, the reference server gives them all.
                 * @example 10
                 */
                limit?: components["parameters"]["ListLimit"];
                /** @description A label that each item must have, as `key:value`. Repeat it to ask for several. The key ends at the first colon. */
                metadata?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orchestrations. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrchestrationList"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["GroupNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    createOrchestration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrchestrationCreate"];
            };
        };
        responses: {
            /** @description The new orchestration. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orchestration"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["GroupOrMemberNotFound"];
            409: components["responses"]["MemberTaken"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    getOrchestration: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orchestration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orchestration"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["OrchestrationNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    deleteOrchestration: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orchestration was deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deletion"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["OrchestrationNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    updateOrchestration: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrchestrationUpdate"];
            };
        };
        responses: {
            /** @description The orchestration after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orchestration"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["OrchestrationOrMemberNotFound"];
            409: components["responses"]["MemberTaken"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    addMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orchestration after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orchestration"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["OrchestrationOrMemberNotFound"];
            409: components["responses"]["MemberTaken"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orchestration after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Orchestration"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["OrchestrationOrMemberNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    listSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secrets"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["OrchestrationNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    updateSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SecretsUpdate"];
            };
        };
        responses: {
            /** @description The keys after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secrets"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["OrchestrationNotFound"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    listInheritedSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The keys, and where each comes from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InheritedSecrets"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["AgentNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    addSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SecretsAddition"];
            };
        };
        responses: {
            /** @description The keys after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Secrets"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["OrchestrationNotFound"];
            409: components["responses"]["SecretExists"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    listSecretReferences: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The orchestration's id. */
                orchestration_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The servers that have `env` or headers, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReferringServers"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["OrchestrationNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    listAgentSecretReferences: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agent's own servers that have `env` or headers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReferringServers"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    listAgents: {
        parameters: {
            query?: {
                /** @description The group to list. The vendor needs it to list orchestrations. Only the reference server defaults to the caller's group. */
                group_id?: string;
                /**
                 * @description The most items to give. There is no next page. Without it, the reference server gives them all.
                 * @example 10
                 */
                limit?: components["parameters"]["ListLimit"];
                /** @description A label that each item must have, as `key:value`. Repeat it to ask for several. The key ends at the first colon. */
                metadata?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentList"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["GroupNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    createAgent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgentCreate"];
            };
        };
        responses: {
            /** @description The new agent. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agent"];
                };
            };
            /** @description The agent or one of its servers breaks a rule. Nothing was changed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["GroupOrTemplateNotFound"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    getAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agent"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["CredentialRefused"];
            404: components["responses"]["AgentNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    deleteAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agent was deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deletion"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["AgentNotFound"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    updateAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgentUpdate"];
            };
        };
        responses: {
            /** @description The agent after the change. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agent"];
                };
            };
            /** @description The agent or one of its servers breaks a rule. Nothing was changed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["WriteForbidden"];
            404: components["responses"]["AgentNotFound"];
            409: components["responses"]["AgentConflict"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            /** @description The vendor's framework refused the request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FieldErrors"];
                };
            };
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["TemporarilyUnavailable"];
        };
    };
    getManifest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The manifest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Manifest"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    getAgentTools: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    replaceAgentServers: {
        parameters: {
            query?: never;
            header: {
                /** @description The `revision` that was read, with or without quotes, or `*` to overwrite whatever is there. */
                "If-Match": string;
            };
            path: {
                /** @description The agent's id. */
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgentServersReplacement"];
            };
        };
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The agent or one of its servers breaks a rule. Nothing was changed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentNotFound"];
            412: components["responses"]["RevisionMismatch"];
            413: components["responses"]["BodyTooLarge"];
            415: components["responses"]["BodyNotJson"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    connectBuiltin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The service. */
                connection: components["schemas"]["Connection"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrConnectionNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    disconnectBuiltin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The service. */
                connection: components["schemas"]["Connection"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrConnectionNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    overrideServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The name of an inherited server. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    removeOverride: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The name of an inherited server. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    suppressServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The server's name. Letter case matters. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    removeSuppression: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The server's name. Letter case matters. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentTools"];
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            403: components["responses"]["ScopeMissing"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
    proxyMcpStream: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The name of a remote server in the agent's manifest. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The remote server's event stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["DestinationRefused"];
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            502: components["responses"]["RemoteFailed"];
            503: components["responses"]["OriginUnavailable"];
            504: components["responses"]["RemoteTooSlow"];
        };
    };
    proxyMcpMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The name of a remote server in the agent's manifest. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpMessage"];
            };
        };
        responses: {
            /** @description The remote server's answer, as JSON or as an event stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpMessage"];
                };
            };
            400: components["responses"]["DestinationRefused"];
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            502: components["responses"]["RemoteFailed"];
            503: components["responses"]["OriginUnavailable"];
            504: components["responses"]["RemoteTooSlow"];
        };
    };
    proxyMcpSessionEnd: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The agent's id. */
                agent_id: string;
                /** @description The name of a remote server in the agent's manifest. */
                name: components["schemas"]["McpServerName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The remote server ended the session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["DestinationRefused"];
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["AgentOrServerNotFound"];
            500: components["responses"]["ServerFailed"];
            502: components["responses"]["RemoteFailed"];
            503: components["responses"]["OriginUnavailable"];
            504: components["responses"]["RemoteTooSlow"];
        };
    };
    getCaller: {
        parameters: {
            query?: {
                /**
                 * @description The group that the token is expected to be in. A token of another group then gets 404.
                 * @example 00000000-0000-4000-8000-000000000001
                 */
                group_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Caller"];
                };
            };
            /** @description The request is malformed. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodedError"];
                };
            };
            401: components["responses"]["TokenRefused"];
            404: components["responses"]["GroupNotFound"];
            500: components["responses"]["ServerFailed"];
            503: components["responses"]["OriginUnavailable"];
        };
    };
}
