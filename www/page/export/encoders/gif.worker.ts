// Encodes one GIF off the main thread: a message for each frame, then null to get the file.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface GifFrame {
  image: ImageData;
  /** In milliseconds. */
  delay: number;
}

const KEEP_PREVIOUS_FRAME = 1;
const EXACT_COLOURS = 32;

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

/** The colours that fill the most area. */
function flatColours(pixels: Uint32Array): number[] {
  const areas = new Map<number, number>();
  pixels.forEach((pixel, at) => {
    if (pixel === pixels[at - 1]) areas.set(pixel, (areas.get(pixel) ?? 0) + 1);
  });
  const largestFirst = [...areas].sort(([, one], [, other]) => other - one);
  return largestFirst.slice(0, EXACT_COLOURS).map(([colour]) => colour);
}

/** Flat colours stay exact. A ground that came back a shade off would show where disks had passed. */
function indexed(pixels: Uint32Array): { palette: number[][]; colours: Uint8Array } {
  const [bytes, flat] = [new Uint8Array(pixels.buffer), flatColours(pixels)];
  const palette = bytes.length > 0 ? quantize(bytes, 255 - flat.length) : [];
  const nearest = applyPalette(bytes, palette);
  const exact = new Map(flat.map((colour, index) => [colour, palette.length + index]));
  palette.push(...flat.map((colour) => [0, 8, 16].map((shift) => (colour >> shift) & 255)));
  return { palette, colours: nearest.map((index, at) => exact.get(pixels[at] ?? 0) ?? index) };
}

/** Pixels that have not changed are left transparent, which makes the file many times smaller. */
function add({ image: { data, width, height }, delay }: GifFrame): void {
  const pixels = new Uint32Array(data.buffer);
  const places = changedPlaces(pixels);
  const { palette, colours } = indexed(places.map((at) => pixels[at] ?? 0));
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const indices = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let next = 0; next < places.length; next++) indices[places[next] ?? 0] = colours[next] ?? 0;
  const transparency = { transparent: true, transparentIndex, dispose: KEEP_PREVIOUS_FRAME };
  encoder.writeFrame(indices, width, height, { palette, delay, ...transparency });
  previous = pixels;
}

addEventListener("message", ({ data: frame }: MessageEvent<GifFrame | null>) => {
  if (frame) add(frame);
  else encoder.finish();
  postMessage(frame ? null : new Blob([encoder.bytesView()], { type: "image/gif" }));
});

export default "" as string;
