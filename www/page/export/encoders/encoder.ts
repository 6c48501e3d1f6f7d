/** Each time `frames` yields, `canvas` holds a new frame, which lasts so many milliseconds. */
export type Encoder = (
  canvas: CanvasRenderingContext2D,
  frames: AsyncIterable<number>,
) => Promise<Blob>;

export type Encoders = Record<"gif" | "video", Encoder>;
