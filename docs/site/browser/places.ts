import { keep, recall } from './tab-storage.ts';

// What the address points at, and where the reader is.

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

const folds = (): HTMLElement[] => all('main details:not(.exchange)');

function markCurrent(links: HTMLElement[], id: string | undefined): void {
  for (const link of links) link.ariaCurrent = link.getAttribute('href') === `#${id}` ? 'true' : null;
}

function showExample(chosen: Element | undefined): void {
  for (const example of all('.example')) example.hidden = example !== chosen;
  markCurrent(all('.choices a'), chosen?.id);
}

function markTarget(): HTMLElement | null {
  for (const earlier of all('.target')) earlier.classList.remove('target');
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.matches('.example')) target?.classList.add('target');
  return target;
}

/** Opens whatever hides the element that the address names. The browser itself scrolls to one that was not hidden. */
export function revealTarget(): void {
  const target = markTarget();
  if (!target) return;
  const wasHidden = target.closest('[hidden], details:not([open])') !== null;
  if (target.matches('.example')) showExample(target);
  for (const details of folds()) if (details.contains(target)) details.setAttribute('open', '');
  if (wasHidden) target.scrollIntoView();
}

/** What the reader has chosen and opened. The browser can return to a place only if the page is laid out as it was. */
interface View {
  example: string | undefined;
  isOpen: boolean[];
}

const viewName = `view ${location.pathname}`;

export function rememberView(): void {
  const view: View = {
    example: all('.example:not([hidden])')[0]?.id,
    isOpen: folds().map((details) => details.hasAttribute('open')),
  };
  keep(viewName, JSON.stringify(view));
}

/** After Back, Forward or a reload, shows the page as it was left. After a link, shows the link's target. */
export function arrive(): void {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const saved = entry?.type === 'navigate' ? undefined : recall(viewName);
  if (saved === undefined) {
    revealTarget();
    return;
  }
  const { example, isOpen }: View = JSON.parse(saved);
  markTarget();
  showExample(all('.example').find(({ id }) => id === example) ?? all('.example')[0]);
  for (const [place, details] of folds().entries()) details.toggleAttribute('open', isOpen[place] === true);
}

export function offerExamples(): void {
  showExample(all('.example')[0]);
  for (const link of all('.choices a')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      showExample(all('.example').find(({ id }) => link.getAttribute('href') === `#${id}`));
    });
  }
}

export function markReadingPlace(): void {
  const passed = all('main :is(h2, h3)[id]').findLast(
    (heading) => heading.getBoundingClientRect().top < innerHeight / 4,
  );
  markCurrent(all('.contents a'), passed?.id);
}

/** The contents stand open when they have a column of their own. */
export function fitContents(): void {
  for (const details of all('.contents details'))
    details.toggleAttribute('open', matchMedia('(width >= 78rem)').matches);
}
