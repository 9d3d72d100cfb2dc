import { expect as expectPage } from '@playwright/test';
import { openPage } from '../../../scripts/test/support/browser.ts';
import { sandbox } from './sandbox.ts';

// Nothing here uses page.route, which would turn the browser's cache off.
export async function openConsole(url: string, pageOptions = {}) {
  const { page, problems } = await openPage(pageOptions);
  const confirmations = { asked: [], agree: true };
  page.on('dialog', (dialog) => {
    confirmations.asked.push(dialog.message());
    return confirmations.agree ? dialog.accept() : dialog.dismiss();
  });
  page.on('console', (message) => message.text().includes('Content Security Policy') && problems.push(message.text()));
  const writes: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const idle = () => expectPage(page.locator('[aria-disabled=true], :text-is("Loading…")')).toHaveCount(0);
  const visit = (next: string) => page.goto(`${url}/console/#/${next}`);

  /** Clicks twice, and gives how many writes that made. A slow second click lands once the page has changed. */
  async function doubleClick(name: string, pace: 'quick' | 'slow' = 'quick') {
    const before = writes.length;
    if (pace === 'quick') await button(name).dblclick();
    else {
      await button(name).click();
      await idle();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    await idle();
    return writes.length - before;
  }

  const field = (label: string) => page.getByLabel(label, { exact: true });
  const press = (name: string) => button(name).click();
  const region = (name: string) => page.getByRole('region', { name });

  async function fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) await field(label).last().fill(value);
  }

  return {
    page,
    problems,
    confirmations,
    writes,
    button,
    idle,
    doubleClick,
    visit,
    field,
    fill,
    press,
    region,
    dialog: page.getByRole('dialog'),
    row: (regionName: string, name: string) =>
      region(regionName)
        .getByRole('listitem')
        .filter({ has: page.getByText(name, { exact: true }) }),
    /** Opens a form, fills it in and presses Save. */
    async submit(opener: string, fields: Record<string, string>) {
      await press(opener);
      await fill(fields);
      await button('Save').last().click();
    },
    async signIn(token: string) {
      await field('Token').fill(token);
      await page.keyboard.press('Enter');
    },
  };
}

/** On a sandbox, with the demo account. */
export async function signedIn(route: string, pageOptions = {}) {
  const server = await sandbox();
  const opened = await openConsole(server.url, pageOptions);
  await opened.visit(route);
  await opened.button('Use the demo account').dblclick();
  await opened.button('Sign out').waitFor();
  return { ...server, ...opened };
}
