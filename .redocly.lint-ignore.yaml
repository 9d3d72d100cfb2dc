# The vendor chose these two paths. They collide only for a document whose slug is "suggestions", which none has.
openapi/brainfish/openapi.yaml:
  no-ambiguous-paths:
    - "#/paths/~1v1~1documents~1suggestions~1{suggestionId}"
