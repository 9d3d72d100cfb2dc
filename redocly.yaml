telemetry: off
plugins: [openapi/lib/node/redocly-plugin.mjs]
preprocessors:
  brainkit/gather-paths: on
apis:
  orchestration:
    root: openapi/orchestration/openapi.yaml
    output: dist/openapi/orchestration.json
    extends: [openapi/lint/common.yaml, openapi/lint/orchestration.yaml]
  brainfish:
    root: openapi/brainfish/openapi.yaml
    output: dist/openapi/brainfish.json
    extends: [openapi/lint/common.yaml, openapi/lint/brainfish.yaml]
  mcp:
    root: openapi/mcp/openapi.yaml
    output: dist/openapi/mcp.json
    extends: [openapi/lint/common.yaml, openapi/lint/mcp.yaml]
  sandbox:
    root: openapi/sandbox/openapi.yaml
    output: dist/openapi/sandbox.json
    extends: [openapi/lint/common.yaml, openapi/lint/sandbox.yaml]
