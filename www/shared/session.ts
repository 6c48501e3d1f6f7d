// Text that outlasts a reload of this tab.

/** Also holds what the browser will not store: a long text, or anything in a sandboxed frame. */
const kept = new Map<string, string>();

const storageKey = (key: string): string => `hanoi-page ${location.pathname} ${key}`;

/** An empty text is forgotten. Tells whether a reload would find the text. */
export function remember(key: string, text: string): boolean {
  kept.set(key, text);
  try {
    sessionStorage.removeItem(storageKey(key));
    if (text) sessionStorage.setItem(storageKey(key), text);
    return true;
  } catch {
    return text === "";
  }
}

export function recall(key: string): string {
  try {
    return kept.get(key) ?? sessionStorage.getItem(storageKey(key)) ?? "";
  } catch {
    return "";
  }
}
