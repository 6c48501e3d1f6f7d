import { byId, make, setText } from "../shared/dom";
import { engineStarts, keepNothing, readLink, salvageLink } from "../shared/engine";
import { Address } from "../shared/link";
import { speakSplice } from "./splice";

async function start(): Promise<void> {
  // A player in the markup would draw another puzzle until this has run.
  const player = make("hanoi-player");
  const problem = byId("link-problem");
  if (!(await engineStarts())) return problem.after(player);
  // Before `Address` adds a seed, or the viewer’s work.
  const authored = new URL(location.href);
  const address = new Address(player, { onProblem: (text) => setText(problem, text) });
  problem.after(player);
  // A window of its own keeps everything in its address.
  if (window === parent) return keepNothing(player);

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
