// encoders.js, which the page loads when it first exports an animation.

import { gif } from "./gif";
import { video } from "./video";

/** Each time `frames` yields, `canvas` holds a new frame, which lasts so many milliseconds. */
export type Encoder = (
  canvas: CanvasRenderingContext2D,
  frames: AsyncIterable<number>,
) => Promise<Blob>;

export type Encoders = Record<"gif" | "video", Encoder>;

declare global {
  interface Window {
    hanoiEncoders?: Encoders;
  }
}

window.hanoiEncoders = { gif, video };
