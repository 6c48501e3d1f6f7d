// Turns an export into a file, a little at a time, so that the page stays responsive.

import type { Export } from "#bindings/toolkit.js";
import { make } from "../../shared/dom";
import { runScript } from "../files";
import type { Encoders } from "./encoders";

/** Pixels to a scene unit. */
const SCALES = { png: 2, gif: 1, video: 4 / 3 };

export interface Order {
  /** Makes the export afresh. Whoever asks for one frees it. */
  open(): Export;
  format: string;
  range: string;
  /** In scene units. */
  size: Float32Array;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export function canvasFor(
  [width = 0, height = 0]: Float32Array,
  scale: number,
): CanvasRenderingContext2D {
  const canvas = make("canvas");
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no canvas to draw on.");
  return context;
}

export function withExport<Result>(open: () => Export, use: (subject: Export) => Result): Result {
  const subject = open();
  try {
    return use(subject);
  } finally {
    subject.free();
  }
}

/** Lets the browser paint and take input. Timers would crawl while the tab is in the background. */
async function breathe({ signal, onProgress }: Order, progress: number): Promise<void> {
  onProgress(progress);
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

function png({ open, size }: Order): Promise<Blob> {
  const context = canvasFor(size, SCALES.png);
  withExport(open, (subject) => subject.paint(context, SCALES.png));
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG was made."))));
  });
}

async function text(order: Order): Promise<Blob> {
  const pages = order.open().into_pages(order.format, order.range);
  const pieces: Blob[] = [];
  try {
    for (let piece = pages.next_piece(); piece !== undefined; piece = pages.next_piece()) {
      pieces.push(new Blob([piece]));
      await breathe(order, pages.progress());
    }
  } finally {
    pages.free();
  }
  return new Blob(pieces);
}

async function* paintFrames(order: Order, context: CanvasRenderingContext2D, scale: number) {
  const reel = order.open().into_reel(order.range);
  try {
    for (let time = reel.paint_next(context, scale); time; time = reel.paint_next(context, scale)) {
      await breathe(order, reel.progress());
      yield time;
    }
  } finally {
    reel.free();
  }
}

async function animation(order: Order, kind: keyof Encoders): Promise<Blob> {
  if (!window.hanoiEncoders) await runScript("encoders.js");
  const encode = window.hanoiEncoders?.[kind];
  if (!encode) throw new Error("encoders.js did not start.");
  const context = canvasFor(order.size, SCALES[kind]);
  return encode(context, paintFrames(order, context, SCALES[kind]));
}

export async function produce(order: Order): Promise<Blob> {
  switch (order.format) {
    case "svg":
      return new Blob([withExport(order.open, (subject) => subject.svg())]);
    case "tikz":
      return new Blob([withExport(order.open, (subject) => subject.tikz())]);
    case "png":
      return png(order);
    case "gif":
    case "video":
      return animation(order, order.format);
    default:
      return text(order);
  }
}
