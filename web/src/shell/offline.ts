/** The page has this long to itself before the rest is downloaded. */
const DELAY_MS = 3000;

/** Has the service worker fetch the rest of the page, unless the browser is saving data. */
export function keepForOffline(): void {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (import.meta.env.DEV || !("serviceWorker" in navigator) || connection?.saveData) return;
  const register = () =>
    navigator.serviceWorker.register("./sw.js").catch(() => {
      // The page still works online, and tries again at the next visit.
    });
  addEventListener("load", () => setTimeout(() => void register(), DELAY_MS));
}
