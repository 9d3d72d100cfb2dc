openapi: 3.1.0
info:
  title: brainkit sandbox control API
  version: 0.3.0
  license: { name: MIT, identifier: MIT }
  description: |
    Controls a server that was started with `brainkit serve --sandbox`. A stored server has none of
    these routes. They take no credential.
servers:
  - url: http://127.0.0.1:4000
x-short-title: Sandbox control
x-error-envelopes:
  - when: A refused request
    body: '`{"error": "text"}`'
x-max-body-bytes: 1048576 # 1 MB
x-pattern-problems:
  "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$": must be a UUID
  '^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$': must be a time with its zone, such as 2026-01-05T09:00:00Z
  '^https?://[^\s\u0000]+$': must be an http or https URL
  "^[0-9A-Za-z]{10}$": must be 10 letters and digits
  "^[ -~]*$": must hold only printable ASCII characters
  "^[!-~]{1,512}$": must be 1 to 512 ASCII characters, with no spaces
tags:
  - name: State
    description: The sandbox's data and switches.
  - name: Faults
    description: Errors, scripted answers, delays and dropped connections, on demand.
  - name: Clock
    description: The time that the sandbox keeps.
  - name: Journal
    description: What the sandbox was asked.
  - name: Report
    description: What the app sent wrongly, and which outcomes it has met.
# The build gathers these from each folder's paths.yaml, in the order of the tags.
paths: {}
components:
  schemas:
    Seed: { $ref: seed/schemas.yaml#/Seed }
