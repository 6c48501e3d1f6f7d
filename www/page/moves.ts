import type { Outline } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";
import { make, setText } from "../shared/dom";
import { grouped, say } from "../shared/messages";
import { LongList } from "./list";
import type { Panel } from "./shown-puzzle";

/** Neighbouring rows differ only in their last digits. */
function shortNumber(number: bigint): string {
  if (number < 10n ** 8n) return grouped(number);
  const lastDigits = Number(number % 10n ** 6n);
  return `…${grouped(lastDigits, 6)}`;
}

function whyNoMoves({ count, takesMoves, hidesAnswers }: Outline): string {
  if (takesMoves) return say("Your moves will be listed here as you make them.");
  if (hidesAnswers) return say("The moves are hidden until you press Reveal, under the board.");
  if (count === null)
    return say("No moves solve this puzzle. Why, under the board, has the proof.");
  if (count === "0") return say("The start is already the goal, so no move is needed.");
  return say("The link’s range begins and ends at the same step, so it holds no move.");
}

/** The moves that the player shows, following its step. */
export function movesPanel(player: HanoiPlayer): Panel {
  const stepBefore = (row: bigint): bigint => player.bounds[0] + row;
  const list = new LongList("move-list", say("Moves"), {
    cells: (first, count) =>
      player.listMoves(stepBefore(first), count).map(({ name, way, colour }, index) => {
        const dot = make("i", { class: "dot" });
        dot.style.background = colour;
        const number = shortNumber(stepBefore(first) + BigInt(index + 1));
        return [
          make("span", { class: "number" }, number),
          dot,
          name,
          make("span", { class: "end" }, way),
        ];
      }),
    choose(row) {
      player.pause();
      player.step = stepBefore(row);
      player.next();
      player.scrollIntoView({ block: "nearest" });
    },
  });
  const none = make("p", { class: "note" });
  const element = make("div", { id: "moves", class: "panel" }, list.element, none);

  // On a phone the list lies below the screen, and following the moves there would cost frames.
  let isNearScreen = true;
  const sight = new IntersectionObserver(
    (entries) => {
      isNearScreen = entries.at(-1)?.isIntersecting ?? true;
      if (player.playing && isNearScreen) showStep();
    },
    { rootMargin: "20px" },
  );
  sight.observe(element);

  const showStep = (): void => {
    if (player.playing && !isNearScreen) return;
    const [first, last] = player.bounds;
    none.hidden = last > first;
    list.element.style.setProperty("--digits", String(shortNumber(last).length));
    list.show(last - first, player.step - first - 1n);
  };
  return {
    element,
    show({ outline }) {
      setText(none, whyNoMoves(outline));
      showStep();
    },
    showStep,
  };
}
