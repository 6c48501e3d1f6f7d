// Encodes one GIF off the main thread: a message for each frame, then null to get the file.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface Frame {
  image: ImageData;
  /** In milliseconds. */
  delay: number;
}

const KEEP_PREVIOUS_FRAME = 1;

const encoder = GIFEncoder();
let previous = new Uint32Array();

function changedPlaces(pixels: Uint32Array): Uint32Array<ArrayBuffer> {
  const [places, before] = [new Uint32Array(pixels.length), previous];
  let count = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] !== before[at]) places[count++] = at;
  }
  return places.subarray(0, count);
}

/** Pixels that have not changed are left transparent, which makes the file many times smaller. */
function add({ image: { data, width, height }, delay }: Frame): void {
  const pixels = new Uint32Array(data.buffer);
  const places = changedPlaces(pixels);
  const changed = new Uint8Array(places.map((at) => pixels[at] ?? 0).buffer);
  const palette = changed.length > 0 ? quantize(changed, 255) : [];
  const colours = applyPalette(changed, palette);
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const indices = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let next = 0; next < places.length; next++) indices[places[next] ?? 0] = colours[next] ?? 0;
  const transparency = { transparent: true, transparentIndex, dispose: KEEP_PREVIOUS_FRAME };
  encoder.writeFrame(indices, width, height, { palette, delay, ...transparency });
  previous = pixels;
}

addEventListener("message", ({ data: frame }: MessageEvent<Frame | null>) => {
  if (frame) add(frame);
  else encoder.finish();
  postMessage(frame ? null : new Blob([encoder.bytesView()], { type: "image/gif" }));
});

export default "" as string;
