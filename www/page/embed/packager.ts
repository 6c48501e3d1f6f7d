// packager.js, which the page loads when it first makes a SCORM package.

import { strToU8, zipSync } from "fflate";

declare global {
  interface Window {
    /** Zips text files, which are given by name. */
    hanoiZip?: (files: Record<string, string>) => Uint8Array<ArrayBuffer>;
    /** The text of the package's own script, once scorm-source.js has run. */
    hanoiScormSource?: string;
  }
}

window.hanoiZip = (files) => {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
};
