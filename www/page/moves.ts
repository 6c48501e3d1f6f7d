import type { HanoiPlayer } from "../player";
import { make } from "../shared/dom";
import { say } from "../shared/messages";
import { LongList } from "./list";
import type { Panel } from "./tabs";

/** Neighbouring rows differ only in their last digits. */
function shortNumber(number: bigint): string {
  if (number < 10n ** 8n) return number.toLocaleString("en");
  const lastDigits = Number(number % 10n ** 6n);
  return `…${lastDigits.toLocaleString("en", { minimumIntegerDigits: 6 })}`;
}

/** The moves that the player shows, following its step. */
export function movesPanel(player: HanoiPlayer, element: HTMLElement): Panel {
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
    },
  });
  const none = make("p", { class: "note" }, say("No moves to list."));
  element.append(list.element, none);

  const show = (): void => {
    const [first, last] = player.bounds;
    none.hidden = last > first;
    list.element.style.setProperty("--digits", String(shortNumber(last).length));
    list.show(last - first, player.step - first - 1n);
  };
  return { showPuzzle: show, showStep: show };
}
