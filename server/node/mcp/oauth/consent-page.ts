import type { Response } from 'express';
import { Html, html } from '../../../core/html.ts';
import type { Credentials } from '../backend.ts';

const styles = new Html(`
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: light-dark(#f4f5f7, #111418) }
  main { box-sizing: border-box; width: min(28rem, 100% - 2rem); padding: 2rem; border-radius: .75rem;
    background: light-dark(#fff, #1b2027); box-shadow: 0 1px 4px #0003; overflow-wrap: anywhere }
  h1 { font-size: 1.3rem; line-height: 1.3; margin-top: 0 }
  label { display: block; margin-top: 1rem; font-weight: 600 }
  small { display: block; font-weight: 400; opacity: .75 }
  input { box-sizing: border-box; width: 100%; margin-top: .25rem; padding: .6rem; font: inherit; border: 1px solid #8889; border-radius: .4rem }
  button { margin: 1.5rem .5rem 0 0; padding: .6rem 1.2rem; font: inherit; border: 1px solid #8889; border-radius: .4rem; background: none; cursor: pointer }
  button:first-of-type { background: #1d4ed8; border-color: #1d4ed8; color: #fff }
  [role=alert] { padding: .6rem .8rem; border-radius: .4rem; background: light-dark(#fee2e2, #450a0a); color: light-dark(#991b1b, #fecaca) }`);

export function sendPage(response: Response, status: number, content: Html): void {
  response.status(status).set({
    // No form-action: a browser would apply it to the redirect that follows, and block the way back.
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
    'X-Frame-Options': 'DENY',
    'Referrer-Policy': 'same-origin',
  });
  response.type('html').send(
    html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Connect to Brainfish</title>
<style>${styles}</style>
<main>${content}</main>
</html>`.markup,
  );
}

export function refusalPage(reason: string): Html {
  return html`<h1>This link cannot be used</h1><p role="alert">${reason}</p><p>Go back to the application and connect again.</p>`;
}

export interface ConsentView {
  clientName: string | undefined;
  redirectUri: string;
  /** The authorization request, which the form sends again. */
  parameters: Record<string, string | undefined>;
  /** What the user has entered and need not enter again. A key that was dropped in silence would be missed only later. */
  kept?: Partial<Credentials> | undefined;
}

export function consentPage({ clientName, redirectUri, parameters, kept = {} }: ConsentView, problem?: string): Html {
  const hidden = Object.entries(parameters).map(
    ([name, value]) => value !== undefined && html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<h1>Connect <bdi>${clientName || 'an unnamed application'}</bdi> to Brainfish</h1>
<p>It will be able to do all that your API token can. The application chose its own name, so check where you will be sent:</p>
<p><strong>${redirectUri}</strong></p>
${problem && html`<p role="alert">${problem}</p>`}
<form method="post" action="authorize">
${hidden}
<label>API token <small>It starts with bf_api_.</small>
<input name="api_token" type="password" value="${kept.token ?? ''}" required ${!kept.token && html`autofocus`} autocomplete="off"></label>
<label>Agent key <small>Optional. Only the tools that answer as an agent need it.</small>
<input name="agent_key" type="password" value="${kept.agentKey ?? ''}" ${kept.token && html`autofocus`} autocomplete="off"></label>
<button>Authorize</button><button name="deny" value="1" formnovalidate>Deny</button>
</form>`;
}
