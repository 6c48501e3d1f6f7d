import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import { say } from "../../../shared/messages";
import type { Encoder } from "./encoder";

/** Still pictures are repeated at this rate, since slide programs stumble over a varying one. */
const FRAME_RATE = 25;

export const video: Encoder = async ({ canvas }, frames) => {
  const { width, height } = canvas;
  const quality = new Quality("high");
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    width,
    height,
    quality,
  });
  if (!codec) {
    const message = isSecureContext
      ? say("This browser cannot make video. A GIF will work.")
      : say("This browser cannot make video on a plain http address. A GIF will work.");
    throw new Error(message);
  }
  const format =
    codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  try {
    await output.start();
    let [written, elapsed] = [0, 0];
    for await (const milliseconds of frames) {
      elapsed += milliseconds;
      for (; written * 1000 < elapsed * FRAME_RATE; written++) {
        await source.add(written / FRAME_RATE, 1 / FRAME_RATE);
      }
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
};
