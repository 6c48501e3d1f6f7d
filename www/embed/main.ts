import { followLink } from "../shared/link";
import { say } from "../shared/messages";

const player = document.querySelector("hanoi-player");
const problem = document.querySelector("p");

if (player && problem) {
  followLink(player, (cause) => {
    const title = say("The Hanoi player cannot show this.");
    problem.textContent = cause && `${title} ${cause}`;
    player.hidden = cause !== "";
  });
}
