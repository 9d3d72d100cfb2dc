# yaml-language-server: $schema=../../../../dist/openapi/seed.schema.json
# The demo data. Copy this folder to start a seed of your own.
groups:
  - id: 00000000-0000-4000-8000-000000000001
    name: Demo group
    tokens:
      - { token: session_demo, kind: session }
      - { token: bbpat_demo_publish, scopes: [read, publish] }
      - { token: bbpat_demo_read, scopes: [read] }
      - { token: session_demo_viewer, kind: viewer }
      - { token: bbpat_demo_thread, kind: thread-pat }
      - { token: bbpat_demo_task, kind: task-pat }
    agents:
      - id: 00000000-0000-4000-8000-000000000201
        title: Triage
        instructions: Sort each new ticket, and answer the simple ones.
        metadata: { team: support }
        tokens: [{ token: bbpat_demo_agent_201 }]
      - id: 00000000-0000-4000-8000-000000000202
        title: Escalations
        instructions: Take over the tickets that Triage cannot close.
        metadata: { team: support }
        connections: [linear, github]
        mcp_servers:
          - name: tickets
            url: https://mcp.example.com/escalations
            headers: { X-Queue: second-line }
          - { name: crm, is_enabled: false }
        tokens: [{ token: bbpat_demo_agent_202 }]
      - id: 00000000-0000-4000-8000-000000000203
        title: Shared researcher
        runtime_kind: codex
        tokens: [{ token: bbpat_demo_agent_203 }]
      - id: 00000000-0000-4000-8000-000000000204
        title: Standalone writer
        tokens: [{ token: bbpat_demo_agent_204 }]
      - id: 00000000-0000-4000-8000-000000000205
        title: Legacy responder
        runtime_kind: kafka
        tokens: [{ token: bbpat_demo_agent_205 }]
    orchestrations:
      - id: 00000000-0000-4000-8000-000000000101
        name: Support Desk
        description: Answers customer tickets
        metadata: { team: support }
        members:
          - 00000000-0000-4000-8000-000000000201
          - 00000000-0000-4000-8000-000000000202
          - 00000000-0000-4000-8000-000000000203
          - 00000000-0000-4000-8000-000000000205
        secrets:
          TICKETS_TOKEN: demo-tickets-secret
        mcp_servers:
          - name: tickets
            url: https://mcp.example.com/tickets
            headers: { Authorization: "Bearer ${TICKETS_TOKEN}" }
            icon: 🎫
            icon_color: "#2563eb"
          - name: search-index
            command: npx
            args: [-y, search-index-mcp]
            env: { INDEX_NAME: support-articles }
          - name: crm
            url: https://mcp.example.com/crm
      - id: 00000000-0000-4000-8000-000000000102
        name: Research Desk
        members: [00000000-0000-4000-8000-000000000203]
        secrets:
          TICKETS_TOKEN: demo-research-secret
        mcp_servers:
          - name: papers
            url: https://mcp.example.com/papers
  - id: 00000000-0000-4000-8000-000000000009
    name: Another group
    tokens:
      - { token: bbpat_demo_outsider }
    orchestrations:
      - id: 00000000-0000-4000-8000-000000000199
        name: Someone else's desk

teams:
  - id: 00000000-0000-4000-8000-000000000401
    name: Demo team
    tokens:
      - { token: bf_api_demo }
      - { token: bf_api_demo_readonly, scopes: [read] }
      - { token: bf_api_demo_spare, scopes: [read] }
    agentKeys: [agent_demo]
    collections:
      - id: 00000000-0000-4000-8000-000000000501
        name: Help Center
        description: Using your account and your workspace
        icon: 📘
        color: "#2563EB"
        siteEnabled: true
        documents:
          - { id: 00000000-0000-4000-8000-000000000601, file: reset-your-password.md }
          - { folder: help-center }
          - title: Keyboard shortcuts
            text: Press `?` on any page to see the shortcuts.
            publish: false
          - id: 00000000-0000-4000-8000-000000000699
            title: How-to template
            template: true
            text: |
              Say what the reader will achieve.

              ## Steps

              1. First step

              ## If it goes wrong
      - id: 00000000-0000-4000-8000-000000000502
        name: Developers
        description: Building on the API
        icon: 🛠️
        color: "#7C3AED"
        siteEnabled: true
        documents: [{ folder: developers }]
      - id: 00000000-0000-4000-8000-000000000503
        name: Billing
        description: Plans, payments and invoices
        icon: 💳
        color: "#16A34A"
        siteEnabled: true
        documents: [{ folder: billing }]
    catalogs:
      - id: 00000000-0000-4000-8000-000000000701
        name: Product updates
        slug: product-updates
        source: cms
        files: [{ folder: updates }]
    conversations:
      - daysAgo: 0.1
        source: widget
        widgetId: &widget 00000000-0000-4000-8000-000000000901
        startedAtUrl: https://app.example.com/settings/members
        user: { userId: customer-1187 }
        turns:
          - query: How do I invite someone to my workspace?
            answer: Open **Settings → Members**, choose **Invite**, and enter one email address on each line.
          - query: When does the invitation expire?
            answer: An invitation expires after seven days.
            feedback: positive
      - daysAgo: 0.4
        source: help_center
        turns:
          - query: I forgot my password
            answer: On the sign-in page, choose **Forgot password**, and open the link in the email.
      - id: demo000000000000000000801
        daysAgo: 1
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/billing
        user: { userId: customer-1042, properties: { plan: team } }
        turns:
          - id: 00000000-0000-4000-8000-000000000811
            query: Can I get a refund on a monthly plan?
            answer: We refund a yearly payment in full within 30 days of the charge. Monthly payments are not refunded.
            feedback: negative
      - daysAgo: 1.7
        source: slack
        user: { userId: customer-3305 }
        turns:
          - query: Can I show a board as a Gantt chart?
      - daysAgo: 2.2
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/projects
        user: { userId: customer-2764 }
        turns:
          - query: I deleted a project by mistake
            answer: Open **Trash** in the sidebar and choose **Restore**.
            feedback: positive
      - daysAgo: 3.1
        turns:
          - query: What is the API rate limit?
            answer: The rate limit for the API is 600 requests a minute for each token.
          - query: Can it be raised for a migration?
      - daysAgo: 3.8
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/billing
        user: { userId: customer-1042 }
        turns:
          - query: Where are my invoices?
            answer: Each invoice and receipt is under **Settings → Billing → History**, as a PDF.
          - query: How do I add our VAT number?
            answer: Edit **Billing details**. The change appears on future invoices.
            feedback: positive
      - daysAgo: 5.3
        source: whatsapp
        user: { userId: customer-4120 }
        turns:
          - query: broken
      - daysAgo: 6.2
        source: help_center
        turns:
          - query: Is there a dark mode?
            answer: Choose a light or dark theme under **Settings → Appearance**.
            feedback: positive
      - daysAgo: 7.1
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/security
        user: { userId: customer-1530 }
        turns:
          - query: I lost my phone and cannot get my 2FA code
            answer: Sign in with one of the ten recovery codes that you saved during setup.
          - query: I lost my phone, and cannot get my 2FA code!
            answer: With no codes left, a workspace owner can turn 2FA off for you.
      - daysAgo: 8.4
        source: msteams
        user: { userId: customer-3871 }
        turns:
          - query: Do you support Okta?
            answer: On the Business plan, members can log in through an identity provider such as Okta.
          - query: Does SCIM provisioning deactivate former members?
            feedback: negative
      - daysAgo: 9.2
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/projects
        user: { userId: customer-2019 }
        turns:
          - query: How do I import tasks from Excel?
            cut: true
      - daysAgo: 9.19
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/projects
        user: { userId: customer-2019 }
        turns:
          - query: How do I import tasks from Excel?
            answer: Save them as CSV with a header row. In a project, choose **Import**.
      - daysAgo: 10.6
        source: help_center
        turns:
          - query: How do I reset my password?
            answer: On the sign-in page, choose **Forgot password**, and open the link in the email.
            feedback: positive
      - id: demo000000000000000000802
        daysAgo: 12
        source: email
        user: { userId: customer-2210 }
        turns:
          - id: 00000000-0000-4000-8000-000000000821
            query: How long does a refund take to arrive?
            answer: The money returns to the original card in five to ten working days.
            feedback: positive
      - daysAgo: 13.3
        turns:
          - query: How do I verify a webhook signature?
            answer: The `X-Signature` header is the HMAC-SHA256 of the body under your signing secret.
          - query: How often is a failed delivery retried?
            answer: A failed delivery is retried eight times over a day.
      - daysAgo: 14.1
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/notifications
        user: { userId: customer-1187 }
        turns:
          - query: I get too many emails
            answer: Open **Settings → Notifications**. A daily digest can replace the single emails.
            feedback: positive
      - daysAgo: 15.8
        source: help_center
        turns:
          - query: Weather forecast for Lisbon tomorrow
      - daysAgo: 17.2
        source: email
        user: { userId: customer-2458 }
        turns:
          - query: Our card was declined
            answer: We try three more times over ten days. Open **Settings → Billing** and choose **Change card**.
      - daysAgo: 18.5
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/projects
        user: { userId: customer-2764 }
        turns:
          - query: Can I make a task repeat every week?
            feedback: negative
      - daysAgo: 20.1
        source: help_center
        turns:
          - query: Is there a discount for nonprofits?
            answer: Schools and nonprofits get a 50% discount.
            feedback: positive
      - daysAgo: 21.4
        source: slack
        user: { userId: customer-3305 }
        turns:
          - query: Can a guest edit tasks?
            answer: A guest can view and comment on the projects shared with them, and cannot edit.
          - query: How do I transfer ownership?
            answer: An owner opens **Settings → Members**, chooses a member, and selects **Make owner**.
      - daysAgo: 22.9
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/calendar
        user: { userId: customer-1903 }
        turns:
          - query: Can I see due dates in Google Calendar?
      - daysAgo: 24.2
        source: help_center
        turns:
          - query: I forgot my password
            answer: On the sign-in page, choose **Forgot password**, and open the link in the email.
      - daysAgo: 26.3
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/data
        user: { userId: customer-1530 }
        turns:
          - query: How do I export all our data?
            answer: An owner opens **Settings → Data** and chooses **Export everything**.
            feedback: positive
      - daysAgo: 27.7
        source: email
        user: { userId: customer-4477 }
        turns:
          - query: How do I delete my account?
            answer: Open **Settings → Profile** and choose **Delete account**.
      - daysAgo: 29.5
        source: widget
        widgetId: *widget
        startedAtUrl: https://app.example.com/settings/billing
        user: { userId: customer-1042 }
        turns:
          - query: How much is the Business plan?
            answer: Business costs $16 a seat each month.
          - query: Is there a trial?
            answer: Every paid plan starts with a 14-day trial, with no card needed.
            feedback: positive
  - id: 00000000-0000-4000-8000-000000000409
    name: Another team
    tokens:
      - { token: bf_api_demo_outsider }
    agentKeys: [agent_demo_outsider]
    collections:
      - id: 00000000-0000-4000-8000-000000000599
        name: Greenhouse handbook
        documents:
          - id: 00000000-0000-4000-8000-000000000690
            title: Watering orchids
            text: Water orchids once a week, and let the roots dry in between.
    conversations:
      - id: demo000000000000000000890
        daysAgo: 2
        turns:
          - id: 00000000-0000-4000-8000-000000000891
            query: How often should I water orchids?
            answer: Water orchids once a week, and let the roots dry in between.
