// Files to and from the user, and from the site.

import { make } from "./dom";
import { say } from "./messages";

export async function readBytes(file: File, mostBytes: number): Promise<Uint8Array> {
  if (file.size > mostBytes) {
    const megabytes = Math.floor(mostBytes / 1e6);
    throw new Error(
      say("{file} is larger than the limit of {megabytes} MB.", { file: file.name, megabytes }),
    );
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(say("{file} cannot be read. It may be a folder.", { file: file.name }));
  }
}

/** Decodes as the command line does: UTF-8, unless a byte-order mark says UTF-16. */
export async function readText(file: File, mostBytes: number): Promise<string> {
  const bytes = await readBytes(file, mostBytes);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.subarray(0, 2))];
  return new TextDecoder(encoding).decode(bytes);
}

/** Takes the files that are dropped on an element. Returns a function that lets the user pick some. */
export function takeFiles(element: HTMLElement, onFiles: (files: File[]) => void): () => void {
  const picker = make("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) onFiles([...picker.files]);
    picker.value = "";
  });
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const onDrop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  };
  element.addEventListener("drop", onDrop, { capture: true });
  return () => picker.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Runs one of the site's scripts. Unlike `fetch` and `import()`, this works from file://. */
export function runScript(name: string): Promise<void> {
  const script = make("script", { src: name });
  return new Promise<void>((resolve, reject) => {
    script.addEventListener("load", () => resolve());
    script.addEventListener("error", () => {
      reject(new Error(say("{file} could not be loaded.", { file: name })));
    });
    document.head.append(script);
  }).finally(() => script.remove());
}
