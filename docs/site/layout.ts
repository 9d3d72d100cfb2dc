import { type Html, html } from '../../server/core/html.ts';
import { type Link, type Page, withRelativeLinks } from './page.ts';

export interface NavigationLink extends Link {
  /** An operation's method. */
  method?: string;
  /** Shown only while the reader is on this page or one of these. */
  groups?: NavigationGroup[];
}

export interface NavigationGroup {
  heading: string;
  links: NavigationLink[];
  /** Closed unless the reader is in it. */
  folds?: boolean;
}

function holds({ links }: NavigationGroup, current: string): boolean {
  return links.some(({ path, groups = [] }) => path === current || groups.some((group) => holds(group, current)));
}

export function methodBadge(method: string): Html {
  return html`<span class="method ${method}">${method.toUpperCase()}</span>`;
}

/** Text that may go on to the next line at these places, as well as at its spaces. */
export function breakable(text: string, places: RegExp): Html[] {
  return text.split(places).map((part, index) => html`${index > 0 && html`<wbr>`}${part}`);
}

function linkItem({ path, title, method, groups = [] }: NavigationLink, current: string): Html {
  const isOpen = path === current || groups.some((group) => holds(group, current));
  const below = groups.map(
    ({ heading, links }) =>
      isOpen &&
      html`<div class="below"><h3>${heading}</h3><ul>${links.map((link) => linkItem(link, current))}</ul></div>`,
  );
  return html`<li><a href="${path}.html"${path === current && html` aria-current="page"`}><span>${breakable(title, /(?<=_)/)}</span>${
    method !== undefined && methodBadge(method)
  }</a>${below}</li>`;
}

function sidebar(navigation: NavigationGroup[], current: string): Html {
  const groups = navigation.map(
    (group) =>
      html`<details${(!group.folds || holds(group, current)) && ' open'}><summary>${group.heading}</summary><ul>${group.links.map(
        (link) => linkItem(link, current),
      )}</ul></details>`,
  );
  return html`<nav id="site.pages" class="pages" popover aria-label="Pages">${groups}</nav>`;
}

function contentsOf({ contents }: Page): Html | false {
  const items = contents.map(
    ({ id, title, depth }) => html`<li class="depth-${depth}"><a href="#${id}">${title}</a></li>`,
  );
  return (
    items.length > 1 &&
    html`<nav class="contents" aria-label="On this page"><details><summary>On this page</summary><ul>${items}</ul></details></nav>`
  );
}

const assets = html`<link rel="stylesheet" href="assets/site.css">
<script defer src="assets/site.js"></script>`;

/** The frame's ids have a dot, which no heading's has. */
export function renderPage(page: Page, navigation: NavigationGroup[], head: Html = assets): string {
  const { markup } = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}${page.path !== 'index' && ' · brainkit'}</title>
<link rel="icon" href="data:,">
${head}
<a class="skip" href="#site.main">Skip to the content</a>
<header>
<a class="brand" href="index.html">brainkit <span>docs</span></a>
<div class="search"></div>
<div class="sandbox"></div>
<button class="menu" type="button" popovertarget="site.pages">Menu</button>
</header>
${sidebar(navigation, page.path)}
<main id="site.main" tabindex="-1">${contentsOf(page)}${page.body}</main>
</html>`;
  return withRelativeLinks(markup, page.path);
}
