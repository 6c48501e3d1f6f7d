// The site as a release's zip gives it: unpacked elsewhere, with no server and no network.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { downloaded, openDialog } from "../browser/dialogs.js";
import { openMode, press } from "../browser/page-support.js";
import { ROOT, SITE, suite, untilDrawn } from "../browser/support.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi release "));
after(() => rmSync(folder, { recursive: true }));
const zip = join(folder, "site.zip");
execFileSync(process.execPath, [join(ROOT, "xtask/bundle/zip.js"), SITE, zip]);
// Another reader than the library that wrote it.
execFileSync(process.env.PYTHON ?? "python3", ["-m", "zipfile", "--extract", zip, folder]);
const site = join(folder, "site");

const { test: browserTest } = await suite();

async function open(page, file, fragment = "") {
  await page.goto(`${pathToFileURL(join(site, file))}#${fragment}`);
  await untilDrawn(page);
}

const offline = (name, run) => browserTest(name, run, { offline: true });

offline("the lesson and the frame's page draw", async (page) => {
  await open(page, "lesson.html");
  await open(page, "embed.html", "puzzle=balls");
});

offline("the page judges and checks", async (page) => {
  await open(page, "index.html", "disks=1&size=2");
  await openMode(page, "Contest answers");
  await page.getByLabel("Contest input").fill("1\n10 4");
  await page.getByLabel("Expected output").filter({ hasText: "Grid #1: 60" }).waitFor();
  await openMode(page, "Moves");
  await page.getByLabel("Moves to check").fill("1,1 -> 1,2\n1,2 -> 2,2");
  await press(page, "Check");
  await page.getByRole("heading", { name: "Optimal" }).waitFor();
});

offline("Embed writes the one file and the course package", async (page) => {
  await open(page, "index.html", "puzzle=classic&disks=2&mode=try");
  await openDialog(page, "Embed");
  assert.match((await downloaded(page)).bytes.toString(), /<hanoi-player/);
  const [course] = await Promise.all([page.waitForEvent("download"), press(page, "Save the zip")]);
  assert.ok(readFileSync(await course.path()).includes("imsmanifest.xml"));
});

offline("Export writes each of its formats", async (page) => {
  await open(page, "index.html", "puzzle=classic&disks=2&speed=10");
  const dialog = await openDialog(page, "Export");
  const endings = new Set();
  for (const format of await dialog.getByRole("radio").all()) {
    await format.check();
    const { name, bytes } = await downloaded(page);
    assert.ok(bytes.length > 20, name);
    endings.add(name.split(".").pop());
  }
  const due = ["svg", "png", "tex", "gif", "pptx", "csv", "html"];
  assert.deepEqual(
    due.filter((ending) => !endings.has(ending)),
    [],
  );
});

test("each script credits what it holds", () => {
  const credits = (name) => readFileSync(join(site, name), "utf8").split("/*! hanoi-grid ").pop();
  for (const name of readdirSync(site).filter((name) => name.endsWith(".js"))) {
    assert.match(credits(name), /^\S+ \(MIT\): Copyright/, name);
  }
  assert.match(credits("hanoi-player.js"), /num-bigint .* The Rust Project Developers/);
  assert.doesNotMatch(credits("hanoi-player.js"), /clap|memchr|mediabunny/);
  for (const name of ["page.js", "embed.js"]) {
    assert.doesNotMatch(credits(name), /num-bigint/, `${name} has no engine of its own`);
  }
  assert.match(credits("tools.js"), /memchr .* Andrew Gallant/);
  assert.match(credits("code.js"), /@codemirror\/view .* Marijn Haverbeke/);
  assert.doesNotMatch(credits("code.js"), /memchr/, "code.js is given the toolkit");
  assert.doesNotMatch(credits("tools.js"), /codemirror/, "only Code needs an editor");
  assert.match(credits("encoders.js"), /mediabunny .*MPL-2.0.*Mozilla Public License/s);
  assert.match(credits("tools.js"), /fflate .* Arjun Barrett/);
  assert.match(credits("slides.js"), /jszip .*pako /s);
});
