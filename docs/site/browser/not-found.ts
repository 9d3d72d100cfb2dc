// A host shows this page at whatever address was asked for. So it looks upwards for the site's folder, and bases its links there.

async function isSiteRoot(folder: URL): Promise<boolean> {
  const response = await fetch(new URL('llms.txt', folder)).catch(() => undefined);
  return response?.ok === true && (await response.text()).startsWith('# brainkit');
}

async function findSiteRoot(folder: URL): Promise<URL | undefined> {
  if (await isSiteRoot(folder)) return folder;
  return folder.pathname === '/' ? undefined : findSiteRoot(new URL('..', folder));
}

addEventListener('DOMContentLoaded', async () => {
  const root = await findSiteRoot(new URL('.', location.href));
  if (!root) return;
  // With a base, these would lead to the first page.
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="#"]')) link.setAttribute('href', link.href);
  document.head.append(
    Object.assign(document.createElement('base'), { href: root.href }),
    Object.assign(document.createElement('script'), { src: new URL('assets/site.js', root).href }),
  );
});
