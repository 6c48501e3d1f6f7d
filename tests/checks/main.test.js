import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const MAIN = join(import.meta.dirname, "../../xtask/checks/main.js");

test("the program fails on either check, and generate mends the catalogue", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-checks-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const write = (path, text) => writeFileSync(join(cwd, path), text);
  const status = (...task) => spawnSync(process.execPath, [MAIN, ...task], { cwd }).status;
  for (const folder of ["src/messages", "www"]) mkdirSync(join(cwd, folder), { recursive: true });

  write("www/a.ts", 'say("A");');
  assert.deepEqual([status(), status("generate"), status()], [1, 0, 0]);
  write("src/messages/b.rs", "use crate::model::Peg;");
  assert.equal(status(), 1);
  write("www/b.ts", "say(words);");
  assert.equal(status("generate"), 1);
});
