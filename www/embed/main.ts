import { followLink } from "../shared/link";

const player = document.querySelector("hanoi-player");
const problem = document.querySelector("p");

if (player && problem) {
  followLink(player, (cause) => {
    problem.textContent = cause && `The Hanoi player cannot show this. ${cause}`;
    player.hidden = cause !== "";
  });
}
