/** Each move brings more parts near the window, and their true heights call for another. These are enough. */
const FRAMES = 6;

/**
 * Brings the reader back to the same line after a reload or Back. The browser would keep only a distance from the top,
 * and the parts above have guessed heights until they are seen (`quick-frames.css`).
 */
export function restoreScroll(): void {
  const parts = [...document.querySelectorAll('article > *')];
  const topOf = (part: Element): number => part.getBoundingClientRect().top;

  async function restore(): Promise<void> {
    const [index, top] = history.state ?? [];
    for (let frame = 0; parts[index] && frame < FRAMES; frame++) {
      scrollBy(0, topOf(parts[index]) - top);
      await new Promise(requestAnimationFrame);
    }
  }

  addEventListener('scrollend', () => {
    const index = Math.max(
      0,
      parts.findLastIndex((part) => topOf(part) < 0),
    );
    history.scrollRestoration = 'manual';
    history.replaceState([index, topOf(parts[index])], '');
  });
  addEventListener('popstate', restore);
  void restore();
}
