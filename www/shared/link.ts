import type { OptionPairs } from "../engine/generated";
import type { Refusal } from "../engine/refusal";
import type { HanoiPlayer } from "../player";
import type { PageInterface } from "../player/page-interface";
import { messageOf } from "./dom";
import { sizeOptionNames } from "./specs";

/** Browsers refuse more than about three history updates a second. */
const WRITE_DELAY = 400;

function optionsInAddress({ readLink, kinds }: PageInterface): OptionPairs | undefined {
  if (location.hash) return readLink(location.hash);
  // A link may have been typed with `?` in place of `#`. Any other query is the host's own.
  const query = readLink(location.search.slice(1));
  const firstName = query[0]?.[0] ?? "";
  const startsPuzzle = ["puzzle", ...kinds().flatMap(sizeOptionNames)].includes(firstName);
  return startsPuzzle ? query : undefined;
}

/**
 * Keeps the URL fragment and a player the same, in both directions.
 * `report` gets the cause when a fragment is refused, and "" when that is over.
 * `fallback` opens when the address has no options.
 */
export function followLink(
  player: HanoiPlayer,
  report: (problem: string) => void,
  fallback: OptionPairs = [],
): void {
  const { forPage } = player;
  let timer = 0;
  /** The player's state when the address was last right, or was left wrong for the user to mend. */
  let settled = "";

  const hasAttempt = (link: string): boolean => new Map(forPage.readLink(link)).has("attempt");
  const write = (): void => {
    clearTimeout(timer);
    timer = 0;
    const { fragment } = player;
    if (!fragment || fragment === settled) return;
    // Stepping replaces the entry. Leaving an attempt adds one, so that Back returns to it.
    const leavesAttempt = hasAttempt(settled) && !hasAttempt(fragment);
    settled = fragment;
    history[leavesAttempt ? "pushState" : "replaceState"](null, "", `#${fragment}`);
    report("");
  };

  const wanted = (): OptionPairs => optionsInAddress(forPage) ?? fallback;
  const wantedWithoutStep = (): OptionPairs => wanted().filter(([name]) => name !== "step");
  const read = async (): Promise<void> => {
    try {
      await forPage.open(wanted);
      report("");
    } catch (error) {
      report(messageOf(error));
      // Whoever edits a link's puzzle often leaves its step behind. They still get their puzzle.
      if ((error as Refusal).option === "step") {
        await forPage.open(wantedWithoutStep).catch(() => {});
      }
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
