// Keeps a text over a reload. A long one is packed, since a tab may store only about 5 MB.

import { recall, remember } from "../../shared/session";
import { setSaved } from "../../shared/unsaved";

const MOST_PLAIN = 500_000;
/** In milliseconds. Packing waits for a pause in the typing. */
const PAUSE = 300;

/** How often the text under each key has changed. */
const changes = new Map<string, number>();

/** Piece by piece, so that the page stays alive. */
async function pack(text: string): Promise<string> {
  let start = 0;
  const pieces = new ReadableStream<string>({
    async pull(controller) {
      await new Promise((resolve) => setTimeout(resolve));
      if (start >= text.length) return controller.close();
      controller.enqueue(text.slice(start, start + MOST_PLAIN));
      start += MOST_PLAIN;
    },
  });
  const stream = pieces
    .pipeThrough(new TextEncoderStream())
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let packed = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    packed += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return packed;
}

export function keepText(key: string, box: { text: string; length: number }): void {
  const change = (changes.get(key) ?? 0) + 1;
  changes.set(key, change);
  const isLatest = (): boolean => change === changes.get(key);
  const store = (plain: string, packed: string): void => {
    if (!isLatest()) return;
    remember(key, "");
    const stored = [remember(`${key} packed`, packed), remember(key, plain)];
    setSaved(key, stored.every(Boolean));
  };
  setSaved(key, false);
  if (box.length <= MOST_PLAIN) store(box.text, "");
  else setTimeout(async () => isLatest() && store("", await pack(box.text)), PAUSE);
}

export async function keptText(key: string): Promise<string> {
  const packed = recall(`${key} packed`);
  if (!packed) return recall(key);
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}
