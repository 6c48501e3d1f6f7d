import type { HanoiPlayer } from "../player";
import { messageOf } from "./dom";
import type { Refusal } from "./types";

/** Browsers refuse more than about three history updates a second. */
const WRITE_DELAY = 400;

/** A link typed with `?` in place of `#`. Any other query is the host's own. */
function optionsInQuery(): string {
  return /^\?(puzzle|disks|size|rows|cols|pegs)=/i.test(location.search)
    ? location.search.slice(1)
    : "";
}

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
    const wanted = location.hash.slice(1) || optionsInQuery() || example;
    try {
      await player.open(wanted);
      report("");
    } catch (error) {
      report(messageOf(error));
      // Whoever edits a link's puzzle often leaves its step behind. They still get their puzzle.
      const rest = new URLSearchParams(wanted);
      rest.delete("step");
      if ((error as Refusal).option === "step") await player.open(rest.toString()).catch(() => {});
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

/** Whether this page's address would mean nothing on another computer. */
export function isLocal(): boolean {
  const { protocol, hostname } = location;
  const own =
    /^(localhost|\[::1\]|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$|\.(local|localhost)$/;
  return protocol === "file:" || own.test(hostname);
}
