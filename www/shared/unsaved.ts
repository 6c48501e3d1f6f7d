// Has the browser ask before leaving, while the page holds work that it has not stored.

const unsaved = new Set<string>();

const ask = (event: Event): void => event.preventDefault();

export function setSaved(key: string, isSaved: boolean): void {
  if (isSaved) unsaved.delete(key);
  else unsaved.add(key);
  // A listener that stayed would keep the page out of some browsers' back-forward caches.
  if (unsaved.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}
