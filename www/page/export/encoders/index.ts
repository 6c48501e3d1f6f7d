// encoders.js, which the page loads when it first exports an animation.

import type { Encoders } from "./encoder";
import { gif } from "./gif";
import { video } from "./video";

declare global {
  interface Window {
    hanoiEncoders?: Encoders;
  }
}

window.hanoiEncoders = { gif, video };
