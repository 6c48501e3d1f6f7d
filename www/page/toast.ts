// Passing messages, and the copying that most of them confirm.

import { byId } from "../shared/dom";
import { say } from "../shared/messages";

const TOAST_TIME = 4000;
let toastTimer = 0;

function toast(message: string): void {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_TIME);
}

export async function copy(text: string, confirmation: string, show = toast): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    show(confirmation);
  } catch {
    // Plain http has no clipboard, and a browser may refuse it anywhere.
    prompt(say("Copy this:"), text);
  }
}
