// The page's few dealings with the world outside it.

import { make } from "../shared/dom";

const TOAST_TIME = 4000;
let toastTimer = 0;

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

export function toast(message: string): void {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_TIME);
}

export async function copy(text: string, confirmation: string, tell = toast): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(confirmation);
  } catch {
    // Plain http has no clipboard, and a browser may refuse it anywhere.
    prompt("Copy this:", text);
  }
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
    script.addEventListener("error", () => reject(new Error(`${name} could not be loaded.`)));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Whether this page's address would mean nothing on another computer. */
export function isLocal({ protocol, hostname }: URL | Location = location): boolean {
  const own =
    /^(localhost|\[::1\]|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$|\.(local|localhost)$/;
  return protocol === "file:" || own.test(hostname);
}
