// Finds a Chromium of any make, and starts it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find(existsSync);
}

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  // Each test has a window, and these would take half of the time that opening it costs.
  "--disable-gpu",
  "--disable-software-rasterizer",
  `--disable-features=${[
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    // This flag replaces Playwright's own, so it repeats what matters there.
    "PaintHolding,HttpsUpgrades,Translate,MediaRouter,OptimizationHints",
  ]}`,
];

/** Playwright knows where each system keeps Chrome and Edge. */
function candidates() {
  if (process.env.CHROMIUM) return [{ executablePath: process.env.CHROMIUM }];
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => findProgram(name) ?? []);
  const installed = [{ channel: "chrome" }, { channel: "msedge" }];
  return [...onPath.map((executablePath) => ({ executablePath })), ...installed];
}

export async function launch(args = []) {
  const failures = [];
  for (const browser of candidates()) {
    try {
      return await chromium.launch({ ...browser, args: [...FLAGS, ...args] });
    } catch (error) {
      failures.push(error.message);
    }
  }
  const advice = "Install Chrome, Edge or Chromium, or set CHROMIUM to the path of one.";
  throw new Error([...failures, advice].join("\n"));
}
