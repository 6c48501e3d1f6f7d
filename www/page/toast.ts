// Passing messages, and the copying that most of them confirm.

import { byId, make } from "../shared/dom";
import { say } from "../shared/messages";

const TOAST_TIME = 4000;

/** Shows a message in a live region for a moment. A dialog covers the page's, and has its own. */
export function toast(message: string, region = byId("toast")): void {
  const bubble = make("span", {}, message);
  region.replaceChildren(bubble);
  setTimeout(() => bubble.remove(), TOAST_TIME);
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

export async function copy(
  text: string,
  confirmation: string,
  region?: HTMLElement,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation, region);
  } catch {
    toast(copyByCommand(text) ? confirmation : say("The browser did not allow copying."), region);
  }
}
