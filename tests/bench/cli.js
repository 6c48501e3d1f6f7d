// The `hanoi` program. Its output goes to the null device, so that only its own work is timed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../browser/support.js";
import { interleaved, ms, report, timed } from "./measure.js";

export const HANOI = join(ROOT, "target/release/hanoi");

export function scratchFile(name, content) {
  mkdirSync(join(ROOT, "target/bench"), { recursive: true });
  writeFileSync(join(ROOT, "target/bench", name), content);
  return join(ROOT, "target/bench", name);
}

const output = (program, words) => execFileSync(program, words, { maxBuffer: 1e9 });

/** A thousand students' lists for 8 disks. */
export function classFiles() {
  const list = output(HANOI, "moves classic --disks 8".split(" "));
  return Array.from({ length: 1000 }, (_, index) => scratchFile(`student-${index}.txt`, list));
}

const run = (program, words) => () =>
  timed(async () => {
    const [status] = await once(spawn(program, words, { stdio: "ignore" }), "exit");
    // 1 is the verdict on a list that stops early.
    assert(status === 0 || (status === 1 && words[0] === "check"), `${words.join(" ")} failed`);
  });
const hanoi = (line, ...files) => run(HANOI, [...line.split(" "), ...files]);

/** In megabytes, read while the program waits to write its last few. Linux only. */
async function peakMemory(disks) {
  const child = spawn(HANOI, `moves classic --format plain --disks ${disks}`.split(" "));
  let [unread, status] = [4 * 2 ** disks, ""];
  for await (const chunk of child.stdout) {
    unread -= chunk.length;
    if (unread < 2e6) status ||= readFileSync(`/proc/${child.pid}/status`, "utf8");
  }
  return status.match(/VmHWM:\s*(\d+)/)[1] / 1000;
}

async function againstC() {
  const c = join(ROOT, "target/recursion");
  execFileSync("cc", ["-O2", "-o", c, join(ROOT, "tests/bench/recursion.c")]);
  assert(
    output(c, ["18"]).equals(output(HANOI, "moves classic --disks 18 --format plain".split(" "))),
  );
  const times = await interleaved(9, {
    c: run(c, ["26"]),
    ours: hanoi("moves classic --disks 26 --format plain"),
  });
  const each = (time) => ((time * 1e6) / 2 ** 26).toFixed(2);
  const figure = `${(times.c / times.ours).toFixed(1)} × (${each(times.ours)} and ${each(times.c)} ns a move)`;
  report("26 disks, plain, against C (target 2 ×)", figure, times.c >= 2 * times.ours);
  if (process.platform !== "linux") return;
  const [small, large] = [await peakMemory(22), await peakMemory(26)];
  report(
    "peak memory at 22 and 26 disks",
    `${small.toFixed(1)} and ${large.toFixed(1)} MB`,
    large < small * 1.2,
  );
}

/** Linear means that ten times the size takes at most about ten times as long. */
async function scaling(what, size, command) {
  const { usual, tenfold } = await interleaved(5, {
    usual: command(size),
    tenfold: command(size * 10),
  });
  const figure = `${ms(usual)}, ${ms(tenfold)}: ${((tenfold * 1e5) / size).toFixed(0)} ns each`;
  report(`${what}, ${size.toLocaleString("en")} and tenfold`, figure, tenfold < usual * 12);
}

export async function cli() {
  await againstC();
  for (const puzzle of [
    "grid --disks 998002 --size 1000 --format plain",
    "grid --disks 50000 --size 333 --order convoy",
    "classic --disks 40 --format csv",
    "classic --disks 40 --rule cyclic --format json",
    "classic --disks 5000 --pegs 5",
  ]) {
    await scaling(puzzle, 1e6, (size) => hanoi(`moves ${puzzle} --take ${size}`));
  }
  await scaling("balls --pegs 1000", 5e4, (size) =>
    hanoi(`moves balls --pegs 1000 --take ${size}`),
  );
  await scaling("judge grid", 1e5, (size) =>
    hanoi("judge grid", scratchFile(`${size}.in`, `${size}\n${"37 19\n".repeat(size)}`)),
  );
  for (const puzzle of ["classic --disks 20", "grid --disks 9802 --size 100"]) {
    await scaling(`check ${puzzle}`, 1e5, (size) => {
      const list = output(HANOI, `moves ${puzzle} --take ${size}`.split(" "));
      return hanoi(`check ${puzzle}`, scratchFile(`${size}.txt`, list));
    });
  }
  await scaling("check grid, all on one line", 1e5, (size) => {
    const puzzle = "grid --disks 9802 --size 100";
    const sentences = String(output(HANOI, `moves ${puzzle} --take ${size}`.split(" ")));
    const steps = [...sentences.matchAll(/disk (\d+) from \((\d+), \d+\) to \((\d+)/g)];
    const list = steps.map(([, disk, from, to]) => disk + (from === to ? "R" : "D")).join(" ");
    return hanoi(`check ${puzzle}`, scratchFile(`${size}.line`, list));
  });
  for (const format of ["plain", "csv", "text", "json"]) {
    const list = output(HANOI, `moves classic --disks 20 --format ${format}`.split(" "));
    const only = hanoi("check classic --disks 20", scratchFile(format, list));
    const time = (await interleaved(5, { only })).only;
    report(`check all moves of 20 disks as ${format} (target 1 s)`, ms(time), time < 1000);
  }
  const pile = hanoi("check classic --disks 8 --format csv", ...classFiles());
  report("mark 1,000 files of 255 moves", ms((await interleaved(5, { pile })).pile));
  for (const judge of ["grid", "balls", "classic --moves"]) {
    const words = judge.split(" ");
    const only = run(HANOI, ["test", words[0], "--", HANOI, "judge", ...words]);
    report(`test ${words[0]} -- hanoi judge ${judge}`, ms((await interleaved(5, { only })).only));
  }
  for (const line of [
    "count classic --disks 10000 --rule cyclic",
    "show grid --disks 9802 --size 100 --step 999999 --format tikz",
    "show grid --disks 998002 --size 1000 --step 999999999 --format svg",
    "show balls --pegs 1000 --step 500000 --format json",
  ]) {
    report(line, ms((await interleaved(5, { only: hanoi(line) })).only));
  }
}
