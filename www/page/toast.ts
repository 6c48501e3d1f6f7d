// Passing messages, and the copying that most of them confirm.

import { byId } from "../shared/dom";

const TOAST_TIME = 4000;
let toastTimer = 0;

function toast(message: string): void {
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
