// The engine's functions, for our own pages. They come from hanoi-player.js, so that all share one engine.

import type { OptionPairs } from "../engine/generated";
import type { HanoiPlayer } from "../player/types";

const { forPage } = customElements.get("hanoi-player") as typeof HanoiPlayer;

export const { engineStarts, hostOf, keepNothing, labOf, leaveToAddress, outlineOf } = forPage;

/** These need the engine to have started. */
export const {
  alias,
  edit_fields: editFields,
  field_values: fieldValues,
  Grader,
  kinds,
  leaves_behind: leavesBehind,
  nudge_field: nudgeField,
  player_options: playerOptions,
  read_link: readLink,
  salvage_link: salvageLink,
  unfold_result: unfoldResult,
  with_waiting_work: withWaitingWork,
  write_link: writeLink,
} = forPage.bindings;

export function linkOf(player: HanoiPlayer): OptionPairs {
  return readLink(player.fragment);
}
