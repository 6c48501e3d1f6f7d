import type { HanoiPlayer } from "../player";
import { messageOf } from "./dom";

/** Browsers refuse more than about three history updates a second. */
const WRITE_DELAY = 400;

/**
 * Keeps the URL fragment and a player the same, in both directions.
 * `report` gets the cause when a fragment is refused, and "" when that is over.
 */
export function followLink(
  player: HanoiPlayer,
  report: (problem: string) => void,
  example = "",
): void {
  let timer = 0;
  /** The player's state when the address was last right, or was left wrong for the user to mend. */
  let settled = "";

  const write = (): void => {
    clearTimeout(timer);
    timer = 0;
    const { fragment } = player;
    if (!fragment || fragment === settled) return;
    // Stepping replaces the entry. Leaving an attempt adds one, so that Back returns to it.
    const leavesAttempt = settled.includes("attempt=") && !fragment.includes("attempt=");
    settled = fragment;
    history[leavesAttempt ? "pushState" : "replaceState"](null, "", `#${fragment}`);
    report("");
  };
  const read = async (): Promise<void> => {
    try {
      await player.open(location.hash.slice(1) || example);
      report("");
    } catch (error) {
      report(messageOf(error));
    }
    settled = player.fragment;
  };

  // At once after a quiet spell, so that a reload right after a move finds it.
  player.addEventListener("hanoi-change", () => {
    if (timer || !settled) return;
    write();
    timer = setTimeout(write, WRITE_DELAY);
  });
  addEventListener("beforeunload", write);
  addEventListener("hashchange", () => {
    settled = "";
    void read();
  });
  void read();
}
