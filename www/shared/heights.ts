// How high an embedded player should be, in pixels.

import type { OptionPairs } from "../engine/generated";

/** It fits under a heading on a slide. */
export const HEIGHT = 520;
/** Below `STACKING_WIDTH`, a view goes under the board. */
export const STACKED_HEIGHT = 740;
export const STACKING_WIDTH = 640;

export function frameHeight(options: OptionPairs, width: number): number {
  return new Map(options).has("view") && width < STACKING_WIDTH ? STACKED_HEIGHT : HEIGHT;
}
