import { type JSX, render } from 'preact';
import { CopyButton } from './copy-button.tsx';
import { followLinksInPlace } from './navigation.ts';
import { fitContents, markReadingPlace, offerExamples, revealTarget, showCurrentLink } from './places.ts';
import { Sample } from './sample.tsx';
import { ResetButton } from './sandbox.tsx';
import { Search } from './search.tsx';

const element = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

/** What has been rendered into the present page, and must be taken out with it. */
const mounted: Element[] = [];

function mount(content: JSX.Element, holder: Element): void {
  render(content, holder);
  mounted.push(holder);
}

function enhancePage(): void {
  for (const block of document.querySelectorAll('.code')) {
    const text = block.textContent;
    mount(<CopyButton text={text} />, block.appendChild(document.createElement('div')));
  }
  for (const block of document.querySelectorAll<HTMLElement>('.sample')) {
    const sources = [...block.querySelectorAll('pre')].map((pre) => [pre.dataset.language, pre.textContent]);
    block.replaceChildren();
    mount(<Sample sources={Object.fromEntries(sources)} status={Number(block.dataset.status) || undefined} />, block);
  }
  offerExamples();
  fitContents();
  revealTarget();
  showCurrentLink();
  element('#pages').addEventListener('toggle', showCurrentLink);
}

function showPage(page: HTMLElement): void {
  const { scrollTop } = element('#pages');
  for (const holder of mounted.splice(0)) render(null, holder);
  element('#page').replaceWith(page);
  element('#pages').scrollTop = scrollTop;
  enhancePage();
  element('#main').focus({ preventScroll: true });
}

// The header stays when the page changes, so its link must not depend on the page's folder.
const brand = element('.brand') as HTMLAnchorElement;
brand.setAttribute('href', brand.href);

render(<Search />, element('#search'));
render(<ResetButton />, element('#sandbox'));
enhancePage();
followLinksInPlace(showPage);
addEventListener('hashchange', revealTarget);
addEventListener('scroll', markReadingPlace, { passive: true });
