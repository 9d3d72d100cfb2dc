openapi: 3.1.0
info:
  title: brainkit sandbox control API
  version: 0.2.0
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
tags:
  - name: State
    description: The sandbox's data and switches.
  - name: Faults
    description: Errors, scripted answers, delays and dropped connections, on demand.
  - name: Clock
    description: The time that the sandbox keeps.
  - name: Journal
    description: What the sandbox was asked.
# The build gathers these from each folder's paths.yaml, in the order of the tags.
paths: {}
components:
  schemas:
    Seed: { $ref: seed/schemas.yaml#/Seed }
