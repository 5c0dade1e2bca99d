/**
 * When the element that has the focus is removed, a browser drops the focus to the top of the page.
 * This gives it to the dialog that it was in, or the nearest ancestor with a `tabindex`, such as a card.
 */
export function keepFocus(): void {
  /** The focused element and its ancestors, the nearest first. */
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const heir = path.find(
      (element) => element.isConnected && element.matches("[tabindex], dialog"),
    );
    path = [];
    heir?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
