// The one menu, for all that is not the puzzle itself.

import type { HanoiPlayer } from "../player/types";
import { byId, make } from "../shared/dom";
import { say, spokenLanguage } from "../shared/messages";
import { addCaveat, present, shownDialog } from "./dialog";
import { toolsForDialog } from "./on-demand";
import { checkedListCaveat, share } from "./share";
import { shownPuzzle } from "./shown-puzzle";

/** Each dialog as it was left, and what it was about. It returns so while that is still on show. */
const lastDialogs = new Map<string, { subject: string; dialog: HTMLDialogElement | null }>();

async function openDialog(
  player: HanoiPlayer,
  name: "embed" | "export" | "homework",
): Promise<void> {
  player.pause();
  const tools = await toolsForDialog(byId(name).textContent);
  const puzzle = shownPuzzle(player);
  if (!tools || !puzzle) return;
  const caveat = name === "export" ? checkedListCaveat(player) : undefined;
  const subject = String([player.fragment, player.dark, player.program, caveat]);
  const last = lastDialogs.get(name);
  if (last?.dialog && last.subject === subject) return present(last.dialog);
  tools.dialogs[name](player, puzzle, tools.toolkit);
  if (caveat) addCaveat(caveat);
  lastDialogs.set(name, { subject, dialog: shownDialog() });
}

/** The choice goes into the link, and the page follows that. */
function fillLanguages(player: HanoiPlayer): void {
  const select = byId("languages") as HTMLSelectElement;
  const names = { ...globalThis.hanoiSite?.names, [spokenLanguage()]: say("English") };
  for (const [value, name] of Object.entries(names)) {
    select.append(make("option", { value, lang: value }, name));
  }
  select.value = spokenLanguage();
  select.addEventListener("change", () => player.setAttribute("lang", select.value));
}

export function setUpMenu(player: HanoiPlayer): void {
  const menu = byId("menu") as HTMLDetailsElement;
  const title = menu.firstElementChild as HTMLElement;
  const actions: Record<string, () => unknown> = {
    share: () => share(player),
    embed: () => openDialog(player, "embed"),
    export: () => openDialog(player, "export"),
    homework: () => openDialog(player, "homework"),
    marking: async () => (await toolsForDialog(say("Mark a class")))?.openMarking(player),
    "full-screen": () => player.requestFullscreen().then(() => player.focus()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", ({ detail }) => {
      menu.open = false;
      // A dialog gives the focus back to where it found it.
      (detail > 0 ? player : title).focus({ preventScroll: true });
      action();
    });
  }
  byId("full-screen").hidden = !document.fullscreenEnabled;
  fillLanguages(player);

  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(
      type,
      ({ target }) => {
        menu.open &&= menu.contains(target as Node);
      },
      true,
    );
  }
  addEventListener(
    "keydown",
    ({ key }) => {
      if (key !== "Escape" || !menu.open) return;
      menu.open = false;
      title.focus();
    },
    true,
  );
}
