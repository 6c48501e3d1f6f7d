// The benchmark. `cargo xtask bench` builds everything and runs this.

import { cpus } from "node:os";
import { launch } from "../browser/launch.js";
import { serve } from "../browser/support.js";
import { cli } from "./cli.js";
import { element } from "./element.js";
import { exports } from "./exports.js";
import { javascript } from "./javascript.js";
import { lab } from "./lab.js";
import { marking } from "./marking.js";
import { page } from "./page.js";
import { size, startup } from "./startup.js";

const parts = { startup, size, element, page, marking, lab, exports, javascript, cli };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(parts)}.`);

const [browser, server] = await Promise.all([launch(["--js-flags=--expose-gc"]), serve()]);
console.log(
  `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.version}`,
);
try {
  for (const name of wanted) {
    console.log(`\n${name}`);
    await parts[name](browser, server);
  }
} finally {
  await browser.close();
  server.close();
}
