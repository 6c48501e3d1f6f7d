import type { HanoiPlayer } from "../player/types";
import { byId, make } from "../shared/dom";
import { say, spokenLanguage } from "../shared/messages";

/** The choice goes into the link, and the page follows that. */
export function addLanguageMenu(player: HanoiPlayer): void {
  const names = { ...globalThis.hanoiSite?.names, [spokenLanguage()]: say("English") };
  const choices = Object.entries(names).map(([value, name]) =>
    make("option", { value, lang: value }, name),
  );
  if (choices.length < 2) return;
  const menu = make("select", { class: "language", "aria-label": say("Language") }, ...choices);
  menu.value = spokenLanguage();
  menu.addEventListener("change", () => player.setAttribute("lang", menu.value));
  byId("actions").before(menu);
}
