// Code and the dialogs are several times the rest of the page, so they come when first wanted.

import type { HanoiPlayer } from "../player/types";
import { button, make, messageOf } from "../shared/dom";
import { runScript } from "../shared/files";
import { say } from "../shared/messages";
import { type Code, loadCode } from "./code/load";
import { showDialog } from "./dialog";
import { type Panel, shownPuzzle } from "./shown-puzzle";
import type { Tools } from "./tools";

/** A dialog that opens sooner than this needs no sign of progress. */
const PATIENCE = 200;

let loading: Promise<Tools> | undefined;

function loadTools(): Promise<Tools> {
  loading ??= runScript("tools.js").then(() => window.hanoiTools);
  return loading.catch((error) => {
    loading = undefined;
    throw error;
  });
}

async function loadCodeAndTools(): Promise<Code & Tools> {
  const [code, tools] = await Promise.all([loadCode(), loadTools()]);
  return { ...code, ...tools };
}

/** The page has one program for each kind of puzzle, whatever its size. */
export function offerLab(main: HanoiPlayer): void {
  globalThis.hanoiLab = async (host) => {
    const { openLab, toolkit } = await loadCodeAndTools();
    return openLab(host, toolkit, host.player === main ? "page" : undefined);
  };
}

/** Shows the progress in `notice`, and after a failure its cause and a button that tries again. */
async function loadWithNotice<T>(load: () => Promise<T>, notice: HTMLElement): Promise<T> {
  const progress = make("progress", { "aria-label": say("Loading…") });
  notice.replaceChildren(make("p", { class: "note" }, say("Loading…")), progress);
  try {
    return await load();
  } catch (error) {
    const problem = make("p", { class: "problem" }, messageOf(error));
    await new Promise<void>((retry) => {
      notice.replaceChildren(problem, make("div", {}, button({}, say("Try again"), retry)));
    });
    return loadWithNotice(load, notice);
  }
}

function makeNotice(): HTMLElement {
  return make("div", { class: "stack loading", role: "status" });
}

/** It is built when it first shows. */
export function codePanelOnDemand(player: HanoiPlayer): Panel {
  const element = make("div", { id: "code", class: "panel" });
  let panel: Panel | undefined;
  async function load(): Promise<void> {
    const notice = element.appendChild(makeNotice());
    const { codePanel, toolkit } = await loadWithNotice(loadCodeAndTools, notice);
    panel = await codePanel(player, element, toolkit);
    const puzzle = shownPuzzle(player);
    if (puzzle) panel.show(puzzle);
  }
  return {
    element,
    show: (puzzle) => (element.firstChild ? panel?.show(puzzle) : void load()),
    showStep: () => panel?.showStep?.(),
  };
}

/** Waits in a dialog of that title. Gives nothing if the user closes it first. */
export async function toolsForDialog(title: string): Promise<Tools | undefined> {
  const notice = makeNotice();
  let dialog: HTMLDialogElement | undefined;
  const timer = setTimeout(() => {
    dialog = showDialog("waiting", title, notice);
  }, PATIENCE);
  const tools = await loadWithNotice(loadTools, notice);
  clearTimeout(timer);
  if (dialog && !dialog.open) return undefined;
  // Closing gives the focus back to the button, where the next dialog must find it.
  dialog?.close();
  return tools;
}
