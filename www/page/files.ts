// Files to the user, and from the site.

import { make } from "../shared/dom";
import { say } from "../shared/messages";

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
