# The RFCs fix these routes' statuses: discovery has no 4xx, and consent ends in a redirect.
rules:
  operation-2xx-response: off
  operation-4xx-response: off
