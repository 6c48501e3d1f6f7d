import { loadToolkit } from "../api/toolkit";
import type { HanoiPlayer } from "../player";
import { button, byId, setText } from "../shared/dom";
import { followLink, isLocal } from "../shared/link";
import { type Kind, type Subject, subjectOf } from "./catalogue";
import { checkPanel } from "./check";
import { addCaveat } from "./dialog";
import { openEmbedDialog } from "./embed/dialog";
import { openExportDialog } from "./export/dialog";
import { OptionsForm } from "./form";
import { judgePanel } from "./judge";
import { movesPanel } from "./moves";
import { type Panel, Tabs } from "./tabs";
import { copy } from "./toast";

const OPENING_EXAMPLE = "puzzle=grid&disks=10&size=4";
const WITHOUT_LIST = "This shows the puzzle’s own solution, not the list that you checked.";
/** A longer count is set smaller, and can be copied in full. */
const SHORT_COUNT = 11;

function showAnswer(player: HanoiPlayer): void {
  const { summary, count } = player;
  if (!summary) return;
  setText(byId("count-label"), summary.label);
  setText(byId("count"), summary.headline);
  setText(byId("arithmetic"), summary.arithmetic);
  byId("count").style.setProperty("--characters", String(summary.headline.length));
  byId("count").classList.toggle("bad", count === null);
  byId("copy-count").hidden = summary.headline.length <= SHORT_COUNT;
  const theme = player.getAttribute("theme")?.toLowerCase();
  document.documentElement.style.colorScheme = theme === "auto" ? "" : (theme ?? "");
}

function whyPanel(player: HanoiPlayer, element: HTMLElement): Panel {
  // It scrolls and holds no control, so the keyboard needs a stop here.
  element.tabIndex = 0;
  return {
    showSubject() {
      const { scrollTop } = element;
      element.replaceChildren(player.proof() ?? "");
      element.scrollTop = scrollTop;
    },
  };
}

/** The buttons that switch puzzles. Each kind comes back as it was left. */
function puzzleSwitch(player: HanoiPlayer, kinds: Kind[]): (subject: Subject) => void {
  const lastSeen = new Map(kinds.map(({ name }) => [name, `puzzle=${name}`]));
  const buttons = kinds.map(({ name, guide }) =>
    button({ value: name }, guide.title, () => void player.switchTo(lastSeen.get(name) ?? "")),
  );
  byId("puzzles").append(...buttons);
  return ({ kind, options }) => {
    lastSeen.set(kind.name, options.toString());
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === kind.name));
  };
}

async function start(player: HanoiPlayer): Promise<void> {
  followLink(
    player,
    (problem) => setText(byId("link-problem"), problem && `This link has a fault: ${problem}`),
    OPENING_EXAMPLE,
  );
  player.addEventListener("hanoi-change", (event) => event.detail.options && showAnswer(player));
  // Until something has the focus, the arrows are the player's.
  document.body.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    if (target !== document.body || altKey || metaKey || !/^Arrow(Left|Right)/.test(key)) return;
    player.focus({ preventScroll: true });
    player[key === "ArrowRight" ? "next" : "previous"]();
  });
  byId("copy-count").addEventListener(
    "click",
    () => void copy(String(player.count), "Copied every digit."),
  );
  byId("share").addEventListener("click", () => {
    const copied = player.reviewing ? `Link copied. ${WITHOUT_LIST}` : "Link to this step copied.";
    const caveat = isLocal() ? " Its address is local, so it will not open elsewhere." : "";
    void copy(new URL(`#${player.fragment}`, location.href).href, copied + caveat);
  });

  for (const [id, open] of Object.entries({ embed: openEmbedDialog, export: openExportDialog })) {
    byId(id).addEventListener("click", async () => {
      await player.ready;
      player.pause();
      open(player, await loadToolkit());
      if (player.reviewing) addCaveat(WITHOUT_LIST);
    });
  }

  // The board is drawn first; all the rest needs the larger wasm.
  await player.ready;
  const toolkit = await loadToolkit();
  const kinds: Kind[] = toolkit.catalogue();
  const showKind = puzzleSwitch(player, kinds);
  const form = new OptionsForm(byId("options"), player);
  const tabs = new Tabs({
    moves: movesPanel(player, byId("moves")),
    why: whyPanel(player, byId("why")),
    judge: judgePanel(player, byId("judge"), toolkit),
    check: checkPanel(player, byId("check"), toolkit),
  });
  const showOptions = (): void => {
    const subject = subjectOf(player, kinds);
    if (!subject) return;
    showKind(subject);
    form.show(subject);
    tabs.showSubject(subject);
  };
  player.addEventListener("hanoi-change", (event) =>
    event.detail.options ? showOptions() : tabs.showStep(),
  );
  showOptions();
}

const player = document.querySelector("hanoi-player");
if (player) {
  start(player).catch((error: Error) => setText(byId("link-problem"), error.message));
}
