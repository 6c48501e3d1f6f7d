// Files to and from the user, and from the site.

import { make } from "../shared/dom";
import { say } from "../shared/messages";

/** Decodes as the command line does: UTF-8, unless a byte-order mark says UTF-16. */
export async function readText(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) {
    const megabytes = Math.floor(mostBytes / 1e6);
    throw new Error(
      say("{file} is larger than the limit of {megabytes} MB.", { file: file.name, megabytes }),
    );
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => {
      reject(new Error(say("{file} cannot be read. It may be a folder.", { file: file.name })));
    });
    reader.readAsText(file, "utf-8");
  });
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
