// All that the page and the frame may import from the player. A value would bring a second engine.

export type { HanoiPlayer } from "./element";
export type { Lab, Marking } from "./lab";
export type { LabHost } from "./store";
