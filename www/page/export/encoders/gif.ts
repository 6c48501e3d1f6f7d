import { say } from "../../../shared/messages";
import type { Encoder } from "./encoder";
import workerSource, { type GifFrame } from "./gif.worker";

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

export const gif: Encoder = async (context, frames) => {
  const worker = new Worker(workerUrl);
  const send = (frame: GifFrame | null, transfer: Transferable[] = []): Promise<Blob> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) =>
        reject(new Error(say("The GIF encoder failed. {cause}", { cause: message ?? "" })));
      worker.postMessage(frame, transfer);
    });
  try {
    // The next frame is painted while the last is encoded.
    let encoding: Promise<Blob> | undefined;
    for await (const delay of frames) {
      const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      await encoding;
      encoding = send({ image, delay }, [image.data.buffer]);
    }
    await encoding;
    return await send(null);
  } finally {
    worker.terminate();
  }
};
