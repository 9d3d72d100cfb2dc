rules:
  # The seed schema is published from here, though no route takes it.
  no-unused-components: off
  # A sandbox lives on the user's own machine.
  no-server-example.com: off
  rule/standard-errors:
    subject: { type: Responses }
    message: Every operation answers 400.
    assertions:
      required: ["400"]
