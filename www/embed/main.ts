import type { HanoiPlayer } from "../player/types";
import { button, byId, make, messageOf, setText } from "../shared/dom";
import {
  engineStarts,
  keepNothing,
  leaveToAddress,
  outlineOf,
  readLink,
  salvageLink,
} from "../shared/engine";
import { runScript } from "../shared/files";
import { Address } from "../shared/link";
import { say } from "../shared/messages";
import { speakSplice } from "./splice";

function loadLabWhenWanted(player: HanoiPlayer, problem: HTMLElement): void {
  const load = (): void => {
    const script = runScript("lab.js");
    // lab.js puts its own in the place of this.
    globalThis.hanoiLab = async (host) => {
      await script;
      return (globalThis.hanoiLab as NonNullable<typeof hanoiLab>)(host);
    };
    dispatchEvent(new Event("hanoi-lab"));
    script.catch((error) => {
      const retry = button({}, say("Try again"), () => {
        problem.replaceChildren();
        load();
      });
      problem.replaceChildren(messageOf(error), " ", retry);
    });
  };
  player.addEventListener("hanoi-change", ({ detail }) => {
    if (detail.options && !globalThis.hanoiLab && outlineOf(player)?.mode === "code") load();
  });
}

async function start(): Promise<void> {
  // A player in the markup would draw another puzzle until this has run.
  const player = make("hanoi-player");
  const problem = byId("link-problem");
  if (!(await engineStarts())) return problem.after(player);
  // Before `Address` adds a seed, or the viewer’s work.
  const authored = new URL(location.href);
  const address = new Address(player, { onProblem: (text) => setText(problem, text) });
  problem.after(player);
  loadLabWhenWanted(player, problem);
  if (window === parent) return leaveToAddress(player);

  await player.ready;
  const link = readLink(authored.hash || authored.search.slice(1));
  // A result is someone's work on show, and no exercise.
  if (player.error || new Map(link).has("result")) return;
  await speakSplice(player, salvageLink(link).link, () => {
    // The browser must not hand one student's work to the next.
    keepNothing(player);
    address.freeze(authored);
    addEventListener("hashchange", () => location.reload());
  });
}

void start();
