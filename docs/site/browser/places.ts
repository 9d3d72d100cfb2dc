// What the address points at, and where the reader is.

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

function markCurrent(links: HTMLElement[], id: string | undefined): void {
  for (const link of links) link.ariaCurrent = link.getAttribute('href') === `#${id}` ? 'true' : null;
}

function showExample(chosen: Element | undefined): void {
  for (const example of all('.example')) example.hidden = example !== chosen;
  markCurrent(all('.choices a'), chosen?.id);
}

/** Opens whatever hides the element that the address names. */
export function revealTarget(): void {
  for (const earlier of all('.target')) earlier.classList.remove('target');
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  if (target.matches('.example')) showExample(target);
  else target.classList.add('target');
  for (const details of all('main details')) if (details.contains(target)) details.setAttribute('open', '');
  target.scrollIntoView();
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

export function showCurrentLink(): void {
  const [sidebar, link] = [all('#pages')[0], all('#pages [aria-current]')[0]];
  if (!sidebar || !link) return;
  const place = link.offsetTop - sidebar.scrollTop;
  if (place < 0 || place > sidebar.clientHeight - link.offsetHeight)
    sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 3;
}
