// A player's language is that of the nearest `lang` attribute, across shadow roots.

/** The element, and the hosts of the shadow roots around it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

export function nearestLang(element: Element): string {
  const holders = withHosts(element).map((each) => each.closest("[lang]"));
  return holders.find(Boolean)?.getAttribute("lang") ?? "";
}

/** Tells when a `lang` attribute changes or a language arrives. Returns a way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const each of withHosts(element)) {
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
  addEventListener("hanoi-language", onChange);
  return () => {
    observer.disconnect();
    removeEventListener("hanoi-language", onChange);
  };
}
