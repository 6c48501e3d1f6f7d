import { byId, make, setText } from "../shared/dom";
import { Address } from "../shared/link";

// The player is made here, since one in the markup would draw another puzzle until this has run.
const player = make("hanoi-player");
const problem = byId("link-problem");
new Address(player, { onProblem: (text) => setText(problem, text) });
problem.after(player);
