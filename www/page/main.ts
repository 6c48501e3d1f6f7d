import type { OptionPairs } from "../engine/generated";
import { byId, make, setText } from "../shared/dom";
import { engineStarts, leaveToAddress, linkOf } from "../shared/engine";
import { Address } from "../shared/link";
import { shownDialog } from "./dialog";
import { OptionsForm } from "./form";
import { ignoreSecondClicks, passKeysTo } from "./input-rules";
import { addKindButtons, rememberForKind } from "./kinds";
import { setUpMenu } from "./menu";
import { offerLab } from "./on-demand";
import { sidePanel } from "./panels";
import { noteDrawnSeed } from "./share";
import { shownPuzzle } from "./shown-puzzle";
import { countCard } from "./summary";

/** It is written in the markup, where the build draws its still. */
function openingExample(): OptionPairs {
  const tag = (byId("opening") as HTMLTemplateElement).content.firstElementChild;
  return Array.from(tag?.attributes ?? [], ({ name, value }) => [name, value]);
}

function showProblem(problem: string): void {
  setText(byId("link-problem"), problem);
}

async function start(): Promise<void> {
  const hasEngine = await engineStarts();
  // A player in the markup would draw another puzzle until this has run.
  const player = make("hanoi-player", {}, ...document.querySelectorAll("[slot=still]"));
  if (!hasEngine) return byId("link-problem").after(player);
  leaveToAddress(player);
  offerLab(player);
  let form: OptionsForm | undefined;
  const listeners = {
    onProblem: showProblem,
    onLeave: rememberForKind,
    onArrive: () => {
      shownDialog()?.close();
      form?.reset();
    },
  };
  const address = new Address(player, listeners, openingExample());
  byId("link-problem").after(player);
  setUpMenu(player);
  passKeysTo(player);
  ignoreSecondClicks();

  form = new OptionsForm(byId("options"), player, address);
  const showKind = addKindButtons(player);
  const showCount = countCard(player, address);
  const panel = sidePanel(player);
  player.addEventListener("hanoi-change", ({ detail }) => {
    const puzzle = detail.options && shownPuzzle(player);
    if (!puzzle) return panel.showStep?.();
    document.documentElement.dataset.theme = puzzle.outline.theme;
    document.body.dataset.mode = puzzle.outline.mode;
    if (!player.hasAttribute("seed")) noteDrawnSeed(new Map(linkOf(player)).get("seed"));
    player.replaceChildren();
    showKind(puzzle);
    showCount(puzzle.outline);
    form.show(puzzle);
    panel.show(puzzle);
  });
}

start().catch((error: Error) => showProblem(error.message));
