// The list of pages: a sidebar, or on a phone a popover that covers the page.

export function showCurrentLink(menu: HTMLElement): void {
  const link = menu.querySelector<HTMLElement>('[aria-current]');
  if (!link) return;
  const place = link.offsetTop - menu.scrollTop;
  if (place < 0 || place > menu.clientHeight - link.offsetHeight)
    menu.scrollTop = link.offsetTop - menu.clientHeight / 3;
}

/** Otherwise the menu would cover what Tab moves on to, and the page that Back returns to. */
export function closeMenuWhenLeft(menu: HTMLElement): void {
  const close = (): void => void menu.togglePopover(false);
  document.querySelector('main')?.addEventListener('focusin', close);
  addEventListener('pagehide', close);
}
