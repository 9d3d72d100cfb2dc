import { openPage } from '../../../scripts/test/support/browser.ts';
import { hostStatically } from '../../../scripts/test/support/docs-site.ts';

export async function openSite(path: string, pageOptions = {}) {
  const root = await hostStatically();
  const { page, problems } = await openPage(pageOptions);
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url().replace(root, '')));
  await page.goto(root + path);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return { page, problems, root, requested, button, answer: page.locator('.exchange.main:visible') };
}
