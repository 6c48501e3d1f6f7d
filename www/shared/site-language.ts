// Which language our own pages speak.

import { primaryLanguage } from "./messages";

/** That of the link, or else the browser's. This is needed before the engine can read the link. */
export function chosenLanguage(link: string, names: Record<string, string>): string {
  const inLink = /(?:^|[#?&])lang=([\w-]+)/i.exec(link)?.[1];
  const wanted = (inLink ? [inLink] : navigator.languages).map(primaryLanguage);
  return wanted.find((language) => Object.hasOwn(names, language)) ?? "en";
}

/** The page's words are set once, so it loads anew, at the same place, for another language. */
export function reloadOnNewLanguage(player: HTMLElement & { fragment: string }): void {
  const site = globalThis.hanoiSite;
  const observer = new MutationObserver(() => {
    const { lang, fragment } = player;
    if (!site || !lang || !fragment) return;
    if (chosenLanguage(fragment, site.names) === site.language) return;
    history.replaceState(history.state, "", `#${fragment}`);
    location.reload();
  });
  observer.observe(player, { attributeFilter: ["lang"] });
}
