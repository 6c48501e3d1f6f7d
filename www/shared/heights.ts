// How high an embedded player should be, in pixels.

import type { OptionPairs } from "../engine/generated";

/** It fits under a heading on a slide. */
const HEIGHT = 520;
/** Below this width, a view or the editor goes under the board. */
export const STACKING_WIDTH = 640;

export function isLab(options: OptionPairs): boolean {
  return new Map(options).get("mode")?.toLowerCase() === "code";
}

export function frameHeight(options: OptionPairs, width: number): number {
  const isStacked = width < STACKING_WIDTH;
  if (isLab(options)) return isStacked ? 900 : 600;
  return new Map(options).has("view") && isStacked ? 740 : HEIGHT;
}
