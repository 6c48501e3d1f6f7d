// Serves the draft from memory, to this machine only: `serve.js [PORT]`.
// After each edit, xtask writes "compiled" or "failed" to its input. It ends when xtask does.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { WebSocketServer } from "ws";
import { DRAFT } from "./scripts.js";
import { siteFiles } from "./site.js";

const USUAL_PORT = 8080;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const LABEL = readFileSync("xtask/bundle/serve-label.js", "utf8");
const RELOAD = readFileSync("xtask/bundle/serve-reload.js", "utf8");

let files = new Map();
/** What open pages are told. */
const state = { version: "", isBroken: false };

/** After a failure, the last good files stay. */
async function bundle() {
  try {
    files = await siteFiles(DRAFT);
  } catch (error) {
    // esbuild has printed its own errors.
    if (!error.errors) console.error(error.message);
    return false;
  }
  const hash = createHash("sha1");
  for (const text of files.values()) hash.update(text);
  state.version = hash.digest("hex");
  return true;
}

function additionTo(name) {
  if (name === "player-source.js") return `hanoiPlayerSource += ${JSON.stringify(LABEL)};`;
  if (!name.endsWith(".html")) return "";
  return `<script type="module">const VERSION = "${state.version}";\n${LABEL}${RELOAD}</script>`;
}

function respond(request, response) {
  const name = request.url.split("?")[0].slice(1) || "index.html";
  if (!files.has(name)) return response.writeHead(404).end("Not found");
  const type = `${TYPES[extname(name)]}; charset=utf-8`;
  response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
  response.end(files.get(name) + additionTo(name));
}

async function listen(port) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  return server;
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

if (!(await bundle())) stop("The page could not be bundled.");
const port = process.argv[2];
const server = await listen(Number(port ?? USUAL_PORT)).catch((error) =>
  port ? stop(`Cannot listen on port ${port} (${error.code}). Try another.`) : listen(0),
);
const pages = new WebSocketServer({ server });
pages.on("connection", (page) => page.send(JSON.stringify(state)));
console.log(`The page is at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops it)`);
console.log("It is a draft, and reloads after each edit. `cargo xtask build` makes the real site.");

for await (const news of createInterface({ input: process.stdin })) {
  const isBundled = await bundle();
  state.isBroken = !isBundled || news !== "compiled";
  for (const page of pages.clients) page.send(JSON.stringify(state));
  console.log(state.isBroken ? "That edit did not build." : "The page is up to date.");
}
process.exit();
