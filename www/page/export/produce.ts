// Turns an export into a file, a little at a time, so that the page stays responsive.

import type { Export, Worksheets } from "../../engine/toolkit";
import { make } from "../../shared/dom";
import { runScript } from "../../shared/files";
import { say } from "../../shared/messages";
import type { Encoders } from "./encoders/encoder";
import type { Slide } from "./slides";

/** Pixels to a scene unit. */
const SCALES = { png: 2, gif: 1, video: 4 / 3, pptx: 2 };

export interface ExportJob {
  /** Makes the export afresh. Whoever asks for one frees it. */
  create(): Export;
  createWorksheets(): Worksheets;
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
  if (!context) throw new Error(say("This browser has no canvas to draw on."));
  return context;
}

export function withExport<Exporter extends Export | Worksheets, Result>(
  create: () => Exporter,
  use: (exporter: Exporter) => Result,
): Result {
  const exporter = create();
  try {
    return use(exporter);
  } finally {
    exporter.free();
  }
}

/** Lets the browser paint and take input. Timers would crawl while the tab is in the background. */
async function yieldToBrowser({ signal, onProgress }: ExportJob, progress: number): Promise<void> {
  onProgress(progress);
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

function png({ create, size }: ExportJob): Promise<Blob> {
  const context = canvasFor(size, SCALES.png);
  withExport(create, (exporter) => exporter.paint(context, SCALES.png));
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error(say("No PNG was made.")));
    });
  });
}

async function text(
  job: ExportJob,
  pieces: Pick<Worksheets, "next_piece" | "progress" | "free">,
): Promise<Blob> {
  const blobs: Blob[] = [];
  try {
    for (let piece = pieces.next_piece(); piece !== undefined; piece = pieces.next_piece()) {
      blobs.push(new Blob([piece]));
      await yieldToBrowser(job, pieces.progress());
    }
  } finally {
    pieces.free();
  }
  return new Blob(blobs);
}

async function* paintFrames(job: ExportJob, context: CanvasRenderingContext2D, scale: number) {
  const frames = job.create().into_frames(job.range);
  try {
    let milliseconds = frames.paint_next(context, scale);
    while (milliseconds) {
      await yieldToBrowser(job, frames.progress());
      yield milliseconds;
      milliseconds = frames.paint_next(context, scale);
    }
  } finally {
    frames.free();
  }
}

async function animation(job: ExportJob, format: keyof Encoders): Promise<Blob> {
  if (!window.hanoiEncoders) await runScript("encoders.js");
  const encode = window.hanoiEncoders?.[format];
  if (!encode) throw new Error(say("{file} did not start.", { file: "encoders.js" }));
  const context = canvasFor(job.size, SCALES[format]);
  return encode(context, paintFrames(job, context, SCALES[format]));
}

async function presentation(job: ExportJob): Promise<Blob> {
  if (!window.hanoiPresentation) await runScript("slides.js");
  const write = window.hanoiPresentation;
  if (!write) throw new Error(say("{file} did not start.", { file: "slides.js" }));
  const deck = job.create().into_deck(job.range);
  try {
    const layout = deck.layout();
    const context = canvasFor(Float32Array.of(layout.width, layout.pictureHeight), SCALES.pptx);
    const slides: Slide[] = [];
    const paintNext = () => deck.paint_next(context, SCALES.pptx);
    for (let words = paintNext(); words; words = paintNext()) {
      slides.push({ ...words, picture: context.canvas.toDataURL() });
      await yieldToBrowser(job, deck.progress());
    }
    return await write(layout, slides);
  } finally {
    deck.free();
  }
}

export async function produce(job: ExportJob): Promise<Blob> {
  switch (job.format) {
    case "svg":
      return new Blob([withExport(job.create, (exporter) => exporter.svg())]);
    case "tikz":
      return new Blob([withExport(job.create, (exporter) => exporter.tikz())]);
    case "png":
      return png(job);
    case "gif":
    case "video":
      return animation(job, job.format);
    case "pptx":
      return presentation(job);
    case "worksheet":
    case "key":
      return text(job, job.createWorksheets());
    default:
      return text(job, job.create().into_pieces(job.format, job.range));
  }
}
