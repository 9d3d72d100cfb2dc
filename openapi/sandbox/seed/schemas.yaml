Seed:
  type: object
  description: The data that a new store or a sandbox starts with.
  additionalProperties: false
  properties:
    $schema: { type: string }
    groups: { type: array, items: { $ref: "#/SeedGroup" } }
    teams: { type: array, items: { $ref: "#/SeedTeam" } }
    exported:
      type: object
      description: Written by `brainkit export`, which tells by it whether the file has been edited. A server ignores it.
      additionalProperties: false
      required: [url, digest]
      properties: { url: { type: string }, digest: { type: string } }
SeedId:
  type: string
  description: A UUID. One is made when it is left out.
  pattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
SeedUrlId:
  type: string
  description: The end of its address. One is made from its `id` when it is left out.
  pattern: "^[0-9A-Za-z]{10}$"
SeedTime:
  type: string
  description: A date and time, with a time zone.
  pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$'
SeedToken:
  type: string
  description: The credential as a client sends it. Only its hash is stored.
  pattern: "^[!-~]{1,512}$"
SeedPatScopes:
  type: array
  description: Both, when left out.
  items: { type: string, enum: [read, publish] }
SeedCount:
  type: integer
  description: How many to make up. They are the same on every run. A seed can generate 10,000 things in all.
  minimum: 0
  maximum: 10000
SeedGenerated:
  type: object
  description: Stands for many items of its list, each with its own name. Collections and orchestrations are made empty.
  additionalProperties: false
  required: [generate]
  properties:
    generate: { $ref: "#/SeedCount" }

SeedGroup:
  type: object
  description: An account of the orchestration API.
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../orchestration/common/schemas.yaml#/Label }
    tokens:
      type: array
      description: The credentials of the group's members.
      items:
        type: object
        additionalProperties: false
        required: [token]
        properties:
          token: { $ref: "#/SeedToken" }
          kind:
            type: string
            enum: [pat, session, viewer, thread-pat, task-pat]
            description: |
              A `pat` when left out. A `viewer` is a member without manage access. Like a thread's or a task's PAT,
              it is valid and gets 404 on every route.
          scopes: { $ref: "#/SeedPatScopes" }
    agents:
      type: array
      items: { oneOf: [{ $ref: "#/SeedAgent" }, { $ref: "#/SeedGenerated" }] }
    orchestrations:
      type: array
      items: { oneOf: [{ $ref: "#/SeedOrchestration" }, { $ref: "#/SeedGenerated" }] }
SeedAgent:
  type: object
  additionalProperties: false
  required: [title]
  properties:
    id: { $ref: "#/SeedId" }
    title: { $ref: ../../orchestration/common/schemas.yaml#/Label }
    runtime_kind: { $ref: ../../orchestration/agents/schemas.yaml#/RuntimeKind }
    mcp_servers: { $ref: ../../orchestration/agents/schemas.yaml#/AgentMcpServerInputs }
    description: { $ref: ../../orchestration/common/schemas.yaml#/OptionalText }
    instructions: { $ref: ../../orchestration/common/schemas.yaml#/LongText }
    entrypoint: { $ref: ../../orchestration/common/schemas.yaml#/LongText }
    machine_kind: { $ref: ../../orchestration/agents/schemas.yaml#/MachineKind }
    machine_size: { $ref: ../../orchestration/agents/schemas.yaml#/MachineSize }
    default_model: { $ref: ../../orchestration/common/schemas.yaml#/OptionalText }
    skills: { $ref: ../../orchestration/agents/schemas.yaml#/SkillInputs }
    secrets: { $ref: ../../orchestration/agents/schemas.yaml#/AgentSecretValues }
    metadata: { $ref: ../../orchestration/common/schemas.yaml#/MetadataInput }
    shared_folder_enabled: { type: boolean }
    connections: { type: array, items: { $ref: ../../orchestration/agent-tools/schemas.yaml#/Connection } }
    tokens:
      type: array
      description: PATs that are scoped to this agent.
      items:
        type: object
        additionalProperties: false
        required: [token]
        properties:
          token: { $ref: "#/SeedToken" }
          scopes: { $ref: "#/SeedPatScopes" }
SeedOrchestration:
  type: object
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../orchestration/common/schemas.yaml#/Label }
    description: { $ref: ../../orchestration/common/schemas.yaml#/OptionalText }
    members:
      type: array
      description: Agent ids. Unlike the API, a seed may put an agent in two orchestrations.
      maxItems: 1000
      items: { $ref: "#/SeedId" }
    icon: { $ref: ../../orchestration/common/schemas.yaml#/OptionalText }
    icon_color: { $ref: ../../orchestration/common/schemas.yaml#/OptionalText }
    credit_limit: { $ref: ../../orchestration/orchestrations/schemas.yaml#/CreditLimit }
    metadata: { $ref: ../../orchestration/common/schemas.yaml#/MetadataInput }
    edges: { $ref: ../../orchestration/orchestrations/schemas.yaml#/EdgeInputs }
    triggers: { $ref: ../../orchestration/orchestrations/schemas.yaml#/TriggerInputs }
    secrets: { $ref: ../../orchestration/secrets/schemas.yaml#/SecretValues }
    mcp_servers:
      type: array
      items:
        oneOf: [{ $ref: ../../orchestration/mcp-servers/schemas.yaml#/McpServerCreate }, { $ref: "#/SeedGenerated" }]

SeedTeam:
  type: object
  description: An account of Brainfish.
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../orchestration/common/schemas.yaml#/Label }
    tokens:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [token]
        properties:
          token: { $ref: "#/SeedToken" }
          scopes: { type: array, description: "Both, when left out.", items: { type: string, enum: [read, write] } }
    agentKeys: { type: array, items: { $ref: "#/SeedToken" } }
    collections:
      type: array
      items: { oneOf: [{ $ref: "#/SeedCollection" }, { $ref: "#/SeedGenerated" }] }
    catalogs: { type: array, items: { $ref: "#/SeedCatalog" } }
    conversations: { type: array, items: { $ref: "#/SeedConversation" } }
SeedCollection:
  type: object
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText }
    description: { $ref: ../../brainfish/common/schemas.yaml#/StoredText }
    icon: { $ref: ../../brainfish/common/schemas.yaml#/StoredText }
    color: { $ref: ../../brainfish/collections/schemas.yaml#/HexColor }
    permission: { type: [string, "null"], enum: [read, read_write, null] }
    sharing: { type: boolean }
    siteEnabled: { type: boolean }
    urlId: { $ref: "#/SeedUrlId" }
    createdAt: { $ref: "#/SeedTime" }
    updatedAt: { $ref: "#/SeedTime" }
    documents: { type: array, items: { $ref: "#/SeedDocument" } }
SeedMarkdownFile:
  type: string
  description: A Markdown file, relative to the seed. Its front matter, its opening heading or its name gives the title.
SeedMarkdownFolder:
  type: string
  description: |
    A folder, relative to the seed. Its pages, at any depth, are the files that end in `.md`, `.mdx`, `.markdown`,
    `.mdown`, `.mkdn` or `.mkd`. Hidden files and `node_modules` are passed over.
SeedDocument:
  type: object
  description: Its content comes from one of `text`, `file`, `folder` and `generate`.
  additionalProperties: false
  properties:
    id: { $ref: "#/SeedId" }
    title: { $ref: ../../brainfish/common/schemas.yaml#/StoredText }
    text: { $ref: ../../brainfish/common/schemas.yaml#/StoredText }
    file: { $ref: "#/SeedMarkdownFile" }
    folder: { $ref: "#/SeedMarkdownFolder" }
    generate:
      $ref: "#/SeedCount"
      description: |
        How many searchable articles to make up, each dated about seven hours before the previous one. `publish` and
        `template` apply to them all.
    nest:
      type: boolean
      description: With `folder`, whether `X.md`, `X/index.md` or `X/_index.md` is the parent of the other files in `X/`. True when left out.
    publish: { type: boolean, description: True when left out. }
    template: { type: boolean }
    templateId: { $ref: "#/SeedId", description: The template that it was made from. It gives no content. }
    fullWidth: { type: boolean }
    siteEnabled: { type: boolean, description: "Its collection's, when left out." }
    urlId: { $ref: "#/SeedUrlId" }
    revision: { type: integer, minimum: 0, maximum: 1000000000 }
    createdAt: { $ref: "#/SeedTime" }
    updatedAt: { $ref: "#/SeedTime" }
    publishedAt: { $ref: "#/SeedTime", description: "A draft has none, whatever this says." }
    children: { type: array, items: { $ref: "#/SeedDocument" } }
SeedCatalog:
  type: object
  additionalProperties: false
  required: [name, source]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText, maxLength: 255 }
    source: { $ref: ../../brainfish/catalogs/schemas.yaml#/CatalogSource }
    slug: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText, maxLength: 100 }
    configurations: { type: object, additionalProperties: true }
    lastSyncError: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText, description: Makes its status `failed`. }
    createdAt: { $ref: "#/SeedTime" }
    updatedAt: { $ref: "#/SeedTime" }
    files:
      type: array
      items:
        type: object
        description: Its content comes from one of `content`, `file` and `folder`. A file's path is its `url`.
        additionalProperties: false
        properties:
          url: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText }
          title: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText }
          content: { $ref: ../../brainfish/common/schemas.yaml#/StoredText }
          file: { $ref: "#/SeedMarkdownFile" }
          folder: { $ref: "#/SeedMarkdownFolder" }
SeedConversation:
  type: object
  description: A past conversation, which appears as a session. Its turns are a minute apart.
  additionalProperties: false
  required: [turns]
  properties:
    id: { type: string, pattern: "^[0-9a-z]{25}$", description: 25 lower-case letters and digits. }
    daysAgo:
      {
        type: number,
        minimum: 0,
        maximum: 10000,
        description: "How long before the seed is loaded it ended. 0 when left out.",
      }
    endedAt: { $ref: "#/SeedTime", description: "When it ended, with a time zone, in place of `daysAgo`." }
    source:
      type: string
      description: "`api` when left out."
      enum: [api, widget, help_center, email, whatsapp, slack, msteams]
    widgetId: { $ref: "#/SeedId", description: The UUID of the widget that it came through. }
    startedAtUrl:
      type: string
      description: The page on which it began.
      pattern: '^https?://[^\s\u0000]+$'
      maxLength: 2000
    user:
      type: object
      additionalProperties: false
      properties:
        userId:
          $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText
          description: The session's `externalUserId`.
          maxLength: 250
        properties: { type: object, additionalProperties: true, description: Makes `hasAttributes` true. }
    turns: { type: array, minItems: 1, maxItems: 10000, items: { $ref: "#/SeedTurn" } }
SeedTurn:
  type: object
  additionalProperties: false
  required: [query]
  properties:
    id: { $ref: "#/SeedId" }
    query: { $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText, maxLength: 2000 }
    answer:
      $ref: ../../brainfish/common/schemas.yaml#/NonEmptyText
      description: When left out, the question went unanswered.
      maxLength: 8000
    cut: { type: boolean, description: "In place of `answer`, for an answer that broke off." }
    feedback: { type: string, enum: [positive, negative] }
