import { render } from 'preact';
import { CopyButton } from './copy-button.tsx';
import { closeMenuWhenLeft, showCurrentLink } from './menu.ts';
import { arrive, fitContents, markReadingPlace, offerExamples, rememberView, revealTarget } from './places.ts';
import { Sample } from './sample.tsx';
import { ResetButton } from './sandbox.tsx';
import { Search } from './search/dialog.tsx';
import { requireFreshStorage } from './tab-storage.ts';

const element = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

render(<Search />, element('header .search'));
render(<ResetButton />, element('header .sandbox'));
for (const block of document.querySelectorAll('.code')) {
  const text = block.textContent;
  render(<CopyButton text={text} />, block.appendChild(document.createElement('div')));
}
for (const [place, block] of document.querySelectorAll<HTMLElement>('.sample').entries()) {
  const sources = [...block.querySelectorAll('pre')].map((pre) => [pre.dataset.language, pre.textContent]);
  const status = Number(block.dataset.status) || undefined;
  block.replaceChildren();
  render(<Sample id={`${location.pathname} ${place}`} sources={Object.fromEntries(sources)} status={status} />, block);
}
if (document.querySelector('.sample[data-status]')) requireFreshStorage();
offerExamples();
fitContents();
arrive();

const menu = element('nav.pages');
showCurrentLink(menu);
menu.addEventListener('toggle', () => showCurrentLink(menu));
closeMenuWhenLeft(menu);
addEventListener('hashchange', revealTarget);
addEventListener('pagehide', rememberView);
addEventListener('scroll', markReadingPlace, { passive: true });
