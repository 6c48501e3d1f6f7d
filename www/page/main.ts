import type { OptionPairs } from "../engine/generated";
import { loadToolkit } from "../engine/toolkit";
import type { HanoiPlayer } from "../player";
import { button, byId, setText } from "../shared/dom";
import { followLink, isLocal } from "../shared/link";
import { say } from "../shared/messages";
import { checkPanel } from "./check";
import { addCaveat } from "./dialog";
import { openEmbedDialog } from "./embed/dialog";
import { openExportDialog } from "./export/dialog";
import { OptionsForm } from "./form";
import { judgePanel } from "./judge";
import { movesPanel } from "./moves";
import { type ShownPuzzle, shownPuzzle } from "./shown-puzzle";
import { type Panel, Tabs } from "./tabs";
import { copy } from "./toast";

const OPENING_EXAMPLE: OptionPairs = [
  ["puzzle", "grid"],
  ["disks", "10"],
  ["size", "4"],
];
/** A longer count is set smaller, and can be copied in full. */
const SHORT_COUNT = 11;

function showAnswer(player: HanoiPlayer): void {
  const { outline } = player.forPage;
  if (!outline) return;
  const { summary, count, theme } = outline;
  setText(byId("count-label"), summary.label);
  setText(byId("count"), summary.headline);
  setText(byId("arithmetic"), summary.arithmetic);
  byId("count").style.setProperty("--characters", String(summary.headline.length));
  byId("count").classList.toggle("bad", count === null);
  byId("copy-count").hidden = summary.headline.length <= SHORT_COUNT;
  document.documentElement.style.colorScheme = theme === "auto" ? "" : theme;
}

function whyPanel(player: HanoiPlayer, element: HTMLElement): Panel {
  // It scrolls and holds no control, so the keyboard needs a stop here.
  element.tabIndex = 0;
  return {
    showPuzzle() {
      const { scrollTop } = element;
      element.replaceChildren(player.proof() ?? "");
      element.scrollTop = scrollTop;
    },
  };
}

/** Adds the buttons that switch puzzles. Each kind comes back as it was left. */
function addKindButtons(player: HanoiPlayer): (puzzle: ShownPuzzle) => void {
  const { kinds, writeLink } = player.forPage;
  const lastLinks = new Map<string, string>();
  const buttons = kinds().map(({ name, form }) =>
    button({ value: name }, form.title, () => {
      void player.switchTo(lastLinks.get(name) ?? writeLink([["puzzle", name]]));
    }),
  );
  byId("puzzles").append(...buttons);
  return ({ kind, link }) => {
    lastLinks.set(kind.name, link);
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === kind.name));
  };
}

/** Links, embeds and exports cannot hold a checked list. */
function checkedListCaveat(player: HanoiPlayer): string | undefined {
  if (player.forPage.outline?.mode !== "review") return undefined;
  return say("This shows the puzzle’s own solution, not the list that you checked.");
}

function share(player: HanoiPlayer): void {
  const caveat = checkedListCaveat(player);
  const sentences = caveat ? [say("Link copied."), caveat] : [say("Link to this step copied.")];
  if (isLocal()) sentences.push(say("Its address is local, so it will not open elsewhere."));
  void copy(new URL(`#${player.fragment}`, location.href).href, sentences.join(" "));
}

async function openDialog(player: HanoiPlayer, open: typeof openExportDialog): Promise<void> {
  await player.ready;
  player.pause();
  const toolkit = await loadToolkit();
  const puzzle = shownPuzzle(player);
  if (!puzzle) return;
  open(player, puzzle, toolkit);
  const caveat = checkedListCaveat(player);
  if (caveat) addCaveat(caveat);
}

function showLinkProblem(problem: string): void {
  setText(byId("link-problem"), problem && say("This link has a fault: {problem}", { problem }));
}

async function start(player: HanoiPlayer): Promise<void> {
  followLink(player, showLinkProblem, OPENING_EXAMPLE);
  player.addEventListener("hanoi-change", (event) => event.detail.options && showAnswer(player));
  // Until something has the focus, the arrows are the player's.
  document.body.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    if (target !== document.body || altKey || metaKey || !/^Arrow(Left|Right)/.test(key)) return;
    player.focus({ preventScroll: true });
    player[key === "ArrowRight" ? "next" : "previous"]();
  });
  byId("copy-count").addEventListener("click", () => {
    void copy(String(player.count), say("Copied every digit."));
  });
  byId("share").addEventListener("click", () => share(player));
  byId("embed").addEventListener("click", () => openDialog(player, openEmbedDialog));
  byId("export").addEventListener("click", () => openDialog(player, openExportDialog));

  // The board is drawn first, since Judge and Check need the larger wasm.
  await player.ready;
  const toolkit = await loadToolkit();
  const showKind = addKindButtons(player);
  const form = new OptionsForm(byId("options"), player);
  const tabs = new Tabs({
    moves: movesPanel(player, byId("moves")),
    why: whyPanel(player, byId("why")),
    judge: judgePanel(player, byId("judge"), toolkit),
    check: checkPanel(player, byId("check"), toolkit),
  });
  const showOptions = (): void => {
    const puzzle = shownPuzzle(player);
    if (!puzzle) return;
    showKind(puzzle);
    form.show(puzzle);
    tabs.showPuzzle(puzzle);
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
