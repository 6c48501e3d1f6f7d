// From navigation to the first drawn frame, and the weight of the script, beside two other players.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { html, SCRIPT } from "../../tests/browser/support.js";
import { interleaved, ms, report, visit } from "./measure.js";

const ROUNDS = 21;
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
  const ready = '<script>document.querySelector("hanoi-player").ready.then(drawn)</script>';
  return {
    blank: `${stage("Blank")}<script>drawn()</script>`,
    "hanoi-player": `${SCRIPT}${stage('<hanoi-player disks="10" size="4" step="22"></hanoi-player>')}${ready}`,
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

export async function startup(browser, server) {
  const subjects = Object.entries(pages(server)).map(([name, body]) => {
    const url = server.add(html(STOPWATCH + body));
    return [name, () => visit(browser, url, (page) => page.evaluate(() => window.firstFrame))];
  });
  const { blank, ...players } = await interleaved(ROUNDS, Object.fromEntries(subjects));
  report("blank page", ms(blank));
  for (const [name, time] of Object.entries(players))
    report(`${name}, over the blank page`, ms(time - blank));
  const { "hanoi-player": ours, ...peers } = players;
  const ratio = (ours - blank) / (Math.min(...Object.values(peers)) - blank);
  report("ours to the faster peer (target 0.5)", ratio.toFixed(2), ratio <= 0.5);
}

export function size() {
  const zipped = (path) => execFileSync("gzip", ["-9"], { input: file(path) }).length / 1000;
  const kB = (...paths) => `${paths.reduce((sum, path) => sum + zipped(path), 0).toFixed(1)} kB`;
  report("hanoi-player.js, gzip -9 (target 100 kB)", kB(OURS), zipped(OURS) <= 100);
  report("asciinema-player, script and styles", kB(`${ASCIINEMA}.min.js`, `${ASCIINEMA}.css`));
  report("pgn-viewer, script and styles", kB(`${LICHESS}.min.js`, `${LICHESS}.css`));
}
