import { byId, make, setText } from "../shared/dom";
import { Address } from "../shared/link";
import { speakSplice } from "./splice";

// The player is made here, since one in the markup would draw another puzzle until this has run.
const player = make("hanoi-player");
const problem = byId("link-problem");
// Before `Address` adds a seed, or the viewer’s work.
const authored = location.hash || location.search.slice(1);
new Address(player, { onProblem: (text) => setText(problem, text) });
problem.after(player);

if (window !== parent) {
  void player.ready.then(() => {
    const { outline, readLink, salvageLink } = player.forPage;
    if (outline) speakSplice(player, salvageLink(readLink(authored)).link);
  });
}
