/**
 * Makes "Skip to content" leave the address alone, since its fragment may hold a bridge or an assignment.
 * Its source is copied into each page's head, so it can import nothing.
 */
export function skipHeader(): void {
  // The link was opened in a new tab, or saved.
  if (location.hash === '#main') history.replaceState(null, '', location.href.slice(0, -'#main'.length));
  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('#skip')) return;
    event.preventDefault();
    const main = document.querySelector('main') as HTMLElement;
    main.tabIndex = -1;
    // Or any later click on the page would give it the focus.
    main.onblur = (): void => main.removeAttribute('tabindex');
    main.focus();
  });
}
