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

/** The older way, which needs no https. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.querySelector("dialog") ?? document.body);
  const isCopied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", fill);
  return isCopied;
}

export async function copy(text: string, confirmation: string, show = toast): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    show(confirmation);
  } catch {
    show(copyByCommand(text) ? confirmation : say("The browser did not allow copying."));
  }
}
