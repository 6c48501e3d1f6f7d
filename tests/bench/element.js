// Seeking, playback, idling and crowds, through <hanoi-player>.

import { PHONE } from "../browser/page-support.js";
import { html, SCRIPT } from "../browser/support.js";
import { interleaved, median, ms, report, visit } from "./measure.js";

const FRAME = 1000 / 60;

/** Options, and whether one display frame is the target. */
const SEEKS = [
  ["disks=9802&size=100", true],
  ["disks=9802&size=100&order=convoy", true],
  ["puzzle=classic&disks=64", true],
  ["puzzle=classic&disks=300&pegs=5", true],
  ["puzzle=balls&pegs=50", true],
  ["puzzle=classic&disks=64&view=recursion"],
  ["puzzle=classic&disks=64&view=graph"],
  ["puzzle=classic&disks=64&view=binary"],
  ["disks=700&rows=23&cols=41"],
  ["disks=998002&size=1000&order=convoy"],
  ["puzzle=classic&disks=10000&rule=cyclic", true],
  ["puzzle=balls&pegs=1000"],
];

/** Runs in the page. Reading a pixel back makes the canvas finish its drawing. */
async function timeSeeks(options) {
  const player = document.querySelector("hanoi-player");
  await player.open(options);
  const context = player.shadowRoot.querySelector("canvas").getContext("2d");
  const seek = async (step) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    player.step = step;
    await player.ready;
    context.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };
  const times = { first: [], anywhere: [], last: [] };
  for (let round = 1n; round <= 21n; round++) {
    times.first.push(await seek(1n));
    times.anywhere.push(await seek((player.count * ((round * 37n) % 101n)) / 101n));
    times.last.push(await seek(player.count));
  }
  return times;
}

/** The largest of each puzzle that a quiz asks about. */
const QUIZZES = [
  "disks=10&size=4",
  "puzzle=classic&disks=8",
  "puzzle=classic&disks=6&pegs=4",
  "puzzle=balls&pegs=8",
];

/** Runs in the page. Each time is that of making the next question and drawing it. */
async function timeQuestions(options) {
  const player = document.querySelector("hanoi-player");
  await player.open(`${options}&mode=quiz&seed=bench&questions=50`);
  const context = player.shadowRoot.querySelector("canvas").getContext("2d");
  const times = [];
  while (times.length < 49) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    player.next();
    await player.ready;
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

/** Options, what is stepped through there, and the method that steps. */
const STEPPED = [
  ["puzzle=classic&disks=64&view=recursion&step=5000000000", "debugger", "stepInto"],
  ["disks=10&size=4&why=0", "proof", "next"],
  ["disks=998002&size=1000&why=0", "proof", "next"],
  ["puzzle=classic&disks=64&why=0", "proof", "next"],
  ["puzzle=balls&pegs=50&why=0", "proof", "next"],
];

/** Runs in the page. The times of four steps, which even the shortest proof has, five times over. */
async function timeSteps([options, method]) {
  const player = document.querySelector("hanoi-player");
  const context = player.shadowRoot.querySelector("canvas").getContext("2d");
  const times = [];
  while (times.length < 20) {
    if (times.length % 4 === 0) await player.open(options);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    player[method]();
    await player.ready;
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

const ON_A_PHONE = [
  "disks=362&size=20",
  "disks=2402&size=50",
  "disks=9802&size=100",
  "disks=998002&size=1000",
];

/** Runs in the page. Counts the frames in which the step has changed. */
async function frameRate(options) {
  // The page makes its player once the engine has started.
  while (!document.querySelector("hanoi-player")) await new Promise(requestAnimationFrame);
  const player = document.querySelector("hanoi-player");
  await player.open(options);
  player.step = player.count / 3n;
  player.play();
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  await wait(500);
  let frames = 0;
  player.addEventListener("hanoi-step", () => frames++);
  const start = performance.now();
  await wait(3000);
  return (frames * 1000) / (performance.now() - start);
}

/** Runs in the page. */
async function idleFrames() {
  const [paused, hidden] = document.querySelectorAll("hanoi-player");
  await Promise.all([paused.ready, hidden.ready]);
  let requests = 0;
  window.requestAnimationFrame = () => ++requests;
  hidden.play();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return requests;
}

/** Runs in the page. Returns the bytes of wasm memory and of the JavaScript heap afterwards. */
async function churn(count) {
  for (let index = 0; index < count; index++) {
    const player = document.body.appendChild(document.createElement("hanoi-player"));
    player.setAttribute("disks", "400");
    player.setAttribute("size", "30");
    await player.ready;
    player.remove();
    await new Promise((resolve) => setTimeout(resolve));
  }
  await window.gc({ type: "major", execution: "async" });
  return window.wasmMemory.buffer.byteLength;
}

const SPY_ON_MEMORY = `<script>
  const { Instance, instantiate } = WebAssembly;
  const spy = (instance) => ((window.wasmMemory = instance.exports.memory), instance);
  WebAssembly.instantiate = (...given) => instantiate(...given).then(spy);
  WebAssembly.Instance = function (...given) { return spy(new Instance(...given)); };
</script>`;

async function crowds(browser, server) {
  const crowd = (count) => {
    const ready = `<script>window.allReady = Promise.all([...document.querySelectorAll("hanoi-player")]
      .map((player) => player.ready)).then(() => performance.now())</script>`;
    const url = server.add(html(SCRIPT + "<hanoi-player></hanoi-player>".repeat(count) + ready));
    return () => visit(browser, url, (page) => page.evaluate(() => window.allReady));
  };
  const { one, fifty } = await interleaved(9, { one: crowd(1), fifty: crowd(50) });
  report(
    "fifty players to one, navigation to ready (target 3)",
    `${(fifty / one).toFixed(2)} (${ms(fifty)}, ${ms(one)})`,
    fifty < 3 * one,
  );

  await visit(browser, server.add(html(SPY_ON_MEMORY + SCRIPT)), async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const megabytes = async (count) => {
      const wasm = await page.evaluate(churn, count);
      await devtools.send("HeapProfiler.collectGarbage");
      return (wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize) / 1e6;
    };
    const [before, after] = [await megabytes(200), await megabytes(1000)];
    report(
      "wasm and heap, after 200 and 1,000 more added and removed",
      `${before.toFixed(2)} MB, ${after.toFixed(2)} MB`,
      after < before * 1.1,
    );
  });
}

export async function element(browser, server) {
  const url = server.add(html(`${SCRIPT}<hanoi-player style="width: 870px"></hanoi-player>`));
  for (const [options, hasTarget] of SEEKS) {
    const times = await visit(browser, url, (page) => page.evaluate(timeSeeks, options));
    const medians = Object.values(times).map(median);
    const figure = `first, anywhere, last: ${medians.map((time) => time.toFixed(1)).join(", ")} ms`;
    report(`seek ${options}`, figure, hasTarget && Math.max(...medians) <= FRAME);
  }
  for (const options of QUIZZES) {
    const times = await visit(browser, url, (page) => page.evaluate(timeQuestions, options));
    const slowest = Math.max(...times);
    const figure = `median, slowest: ${median(times).toFixed(1)}, ${slowest.toFixed(1)} ms`;
    report(`quiz question ${options}`, figure, slowest <= FRAME);
  }
  for (const [options, what, method] of STEPPED) {
    const times = await visit(browser, url, (page) => page.evaluate(timeSteps, [options, method]));
    const slowest = Math.max(...times);
    const figure = `median, slowest: ${median(times).toFixed(1)}, ${slowest.toFixed(1)} ms`;
    report(`${what} step ${options}`, figure, slowest <= FRAME);
  }
  for (const [board, target] of [
    ["disks=9802&size=100", 60],
    ["disks=998002&size=1000", 30],
  ]) {
    for (const options of [board, `${board}&order=convoy`]) {
      // On the page, where the move list follows as well.
      const rate = await visit(browser, server.site, (page) => page.evaluate(frameRate, options));
      report(
        `play ${options} (target ${target})`,
        `${rate.toFixed(1)} fps`,
        Math.round(rate) >= target - 1,
      );
    }
  }
  for (const options of ON_A_PHONE) {
    const slowDown = async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    };
    const play = (page) => page.evaluate(frameRate, options);
    const rate = await visit(browser, server.site, play, slowDown, {
      ...PHONE,
      deviceScaleFactor: 3,
    });
    report(
      `play ${options} on a slow phone (target 60)`,
      `${rate.toFixed(1)} fps`,
      Math.round(rate) >= 59,
    );
  }
  const idle = server.add(
    html(`${SCRIPT}<hanoi-player></hanoi-player><hanoi-player hidden></hanoi-player>`),
  );
  const requests = await visit(browser, idle, (page) => page.evaluate(idleFrames));
  report("frames requested by a paused and a hidden player", String(requests), requests === 0);
  await crowds(browser, server);
}
