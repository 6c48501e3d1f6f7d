// From navigation to the first picture, the live player and the page's form, and what each weighs.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { html, SCRIPT, serve } from "../browser/support.js";
import { HANOI } from "./cli.js";
import { interleaved, ms, report, visit } from "./measure.js";

const LOOPBACK = { name: "loopback", rounds: 21 };
const PHONE = {
  name: "1.6 Mbit/s, 150 ms, gzipped",
  rounds: 7,
  limits: { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 },
};
const file = (path) => readFileSync(new URL(path, import.meta.url));
const OURS = "../../dist/hanoi-player.js";
const ASCIINEMA = "node_modules/asciinema-player/dist/bundle/asciinema-player";
const LICHESS = "node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer";

/** `drawn()` records the moment at which the next frame has been rendered. */
const STOPWATCH = `<script>
  window.firstFrame = new Promise((resolve) => {
    window.drawn = () => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    });
  });
</script>`;

function pages(server) {
  const script = (path) => server.add(file(path), { "content-type": "text/javascript" });
  const sheet = (path) =>
    `<link rel="stylesheet" href="${server.add(file(path), { "content-type": "text/css" })}">`;
  const stage = (content) => `<div id="stage" style="width: 800px">${content}</div>`;
  const cast = [
    { version: 2, width: 80, height: 24 },
    [0, "o", "Move disk 1 from A to C\r\n"],
    [1, "o", "."],
  ];
  const ready = `<script>customElements.whenDefined("hanoi-player")
    .then(() => document.querySelector("hanoi-player").ready).then(drawn)</script>`;
  const show = "show grid --disks 10 --size 4 --step 22 --format html";
  const withStill = SCRIPT.replace(">", " async>") + stage(execFileSync(HANOI, show.split(" ")));
  return {
    blank: `${stage("Blank")}<script>drawn()</script>`,
    "first picture": `${withStill}<script>drawn()</script>`,
    "live player, after its still": withStill + ready,
    "live player": `${SCRIPT}${stage('<hanoi-player disks="10" size="4" step="22"></hanoi-player>')}${ready}`,
    "asciinema-player": `${sheet(`${ASCIINEMA}.css`)}${stage("")}
      <script src="${script(`${ASCIINEMA}.min.js`)}"></script>
      <script>
        new MutationObserver(() => stage.textContent.includes("Move disk") && drawn())
          .observe(stage, { childList: true, subtree: true, characterData: true });
        AsciinemaPlayer.create({ data: ${JSON.stringify(cast)} }, stage, { poster: "npt:0.5" });
      </script>`,
    "pgn-viewer": `${sheet(`${LICHESS}.css`)}${stage("<div></div>")}
      <script type="module">
        import viewer from "${script(`${LICHESS}.min.js`)}";
        viewer(stage.firstChild, { pgn: "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", initialPly: 3 });
        drawn();
      </script>`,
  };
}

async function throttle(page, { limits }) {
  if (!limits) return;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", limits);
}

async function players(browser, server, network) {
  const subjects = Object.entries(pages(server)).map(([name, body]) => {
    const url = server.add(html(STOPWATCH + body));
    const firstFrame = (page) => page.evaluate(() => window.firstFrame);
    return [name, () => visit(browser, url, firstFrame, (page) => throttle(page, network))];
  });
  const { blank, ...times } = await interleaved(network.rounds, Object.fromEntries(subjects));
  report("blank page", ms(blank));
  const peers = ["asciinema-player", "pgn-viewer"];
  const fasterPeer = Math.min(...peers.map((name) => times[name])) - blank;
  for (const name of peers) report(`${name}, over the blank page`, ms(times[name] - blank));
  for (const name of Object.keys(times).filter((name) => !peers.includes(name))) {
    const liveTarget = network.limits ? undefined : 1;
    const target = name === "first picture" ? 0.25 : liveTarget;
    const share = (times[name] - blank) / fasterPeer;
    report(
      `${name}, over the blank page${target ? ` (target ${target})` : ""}`,
      `${ms(times[name] - blank)}, ${share.toFixed(2)} of the faster peer's`,
      target && share <= target,
    );
  }
}

/** Runs in the page. Notes when the form first has a field, and the bytes that had come by then. */
function watchForm() {
  window.formReady = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#options input")) return;
      observer.disconnect();
      const bytes = performance.getEntries().map((entry) => entry.encodedBodySize ?? 0);
      resolve({ time: performance.now(), kB: bytes.reduce((sum, each) => sum + each) / 1000 });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function form(browser, server, earlier, network) {
  const prepare = (page) => Promise.all([throttle(page, network), page.addInitScript(watchForm)]);
  const open = ({ site }) =>
    visit(browser, site, (page) => page.evaluate(() => formReady), prepare);
  const timeOf = (site) => async () => (await open(site)).time;
  const { kB } = await open(server);
  if (network.limits) {
    report("the page until its form works (target 180 kB)", `${kB.toFixed(1)} kB`, kB <= 180);
  }
  const subjects = { now: timeOf(server), ...(earlier && { before: timeOf(earlier) }) };
  const { now, before } = await interleaved(network.rounds, subjects);
  report("the page until its form works", ms(now));
  if (before)
    report("the same in HANOI_EARLIER", `${ms(before)}; now ${(now / before).toFixed(2)} of it`);
}

/** `HANOI_EARLIER` may name the dist/ of another build, whose page then takes turns with ours. */
export async function startup(browser) {
  const site = process.env.HANOI_EARLIER;
  for (const network of [LOOPBACK, PHONE]) {
    console.log(` ${network.name}`);
    const gzip = Boolean(network.limits);
    const [server, earlier] = await Promise.all([serve({ gzip }), site && serve({ site, gzip })]);
    try {
      await players(browser, server, network);
      await form(browser, server, earlier, network);
    } finally {
      server.close();
      if (earlier) earlier.close();
    }
  }
}

export function size() {
  const zipped = (path) => execFileSync("gzip", ["-9"], { input: file(path) }).length / 1000;
  const kB = (...paths) => `${paths.reduce((sum, path) => sum + zipped(path), 0).toFixed(1)} kB`;
  report("hanoi-player.js, gzip -9 (target 150 kB)", kB(OURS), zipped(OURS) <= 150);
  report("asciinema-player, script and styles", kB(`${ASCIINEMA}.min.js`, `${ASCIINEMA}.css`));
  report("pgn-viewer, script and styles", kB(`${LICHESS}.min.js`, `${LICHESS}.css`));
}
