// A real browser and a loopback server for the built site, shared by the browser tests.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { launch } from "./launch.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/** The site under test. `cargo xtask test AREA` names the draft. */
export const SITE = join(ROOT, process.env.HANOI_SITE ?? "dist");
const PACKAGES = join(import.meta.dirname, "node_modules");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves `site` under /site/, node_modules under /packages/, and whatever `add` is given. */
export async function serve({ site = SITE, gzip = false } = {}) {
  const added = new Map();
  const zipped = new Map();
  const folders = { site, packages: PACKAGES };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const [, folder, ...path] = pathname.replace(/\/$/, "/index.html").split("/");
    const { body, headers } = added.get(pathname) ?? {
      body: folders[folder] && (await readFile(join(folders[folder], ...path)).catch(() => null)),
    };
    const type = TYPES[extname(pathname) || ".html"] ?? "application/octet-stream";
    if (gzip && body) {
      if (!zipped.has(pathname)) zipped.set(pathname, gzipSync(body, { level: 9 }));
      response.setHeader("content-encoding", "gzip");
    }
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers });
    response.end(zipped.get(pathname) ?? body ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    site: `${origin}/site/`,
    /** Returns the new page's address. */
    add(body, headers = {}) {
      const path = `/host-${added.size}.html`;
      added.set(path, { body, headers });
      return origin + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}

export const SCRIPT = '<script src="/site/hanoi-player.js"></script>';

export function html(body) {
  const head = '<meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">';
  return `<!doctype html><html lang="en">${head}${body}`;
}

/**
 * Starts a browser for one test file. The `test` that it returns gives each test a fresh page,
 * and fails it on any uncaught error there.
 */
export async function suite() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  after(() => Promise.all([browser.close(), server.close()]));
  const browserTest = (name, run, settings = {}) =>
    test(name, async () => {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        ...settings,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT ?? 60_000));
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      try {
        await run(page);
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
  return {
    test: browserTest,
    server,
    /** Opens the product's page and waits for its form. */
    async openPage(page, fragment = "") {
      await page.goto(`${server.site}#${fragment}`);
      await page.locator("#options input").first().waitFor();
    },
    /** Opens a host page with this body and waits for its players. */
    async openHost(page, body) {
      await page.goto(server.add(html(SCRIPT + body)));
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll("hanoi-player")].map((p) => p.ready)),
      );
    },
  };
}

/** Runs `action` on the page's first player. */
export function withPlayer(page, action, argument) {
  return page.locator("hanoi-player").first().evaluate(action, argument);
}

export function stepOf(page) {
  return withPlayer(page, (player) => String(player.step));
}

export function captionOf(page) {
  return page.locator("hanoi-player .caption").first().textContent();
}

/** Waits until `condition` holds for the page's first player. */
export async function untilPlayer(page, condition) {
  const player = await page.locator("hanoi-player").first().elementHandle();
  await page.waitForFunction(condition, player, { polling: 20 });
}

/** Lets the browser render `count` frames, without the page's own `requestAnimationFrame`. */
export function passFrames(page, count = 3) {
  return page.evaluate(
    (count) =>
      new Promise((resolve) => {
        const request = window.work?.unwatchedFrame ?? requestAnimationFrame;
        const next = () => (count-- > 0 ? request(next) : resolve());
        next();
      }),
    count,
  );
}

/** Has each page count what its players do, in `window.work`. Call it before opening one. */
export function countWork(page) {
  return page.addInitScript(() => {
    const unwatchedFrame = requestAnimationFrame.bind(window);
    const work = { frames: 0, painted: [], memories: [], unwatchedFrame };
    const { instantiate } = WebAssembly;
    const { scale } = CanvasRenderingContext2D.prototype;
    window.work = work;
    window.requestAnimationFrame = (callback) => {
      work.frames++;
      return unwatchedFrame(callback);
    };
    // Each painting begins by scaling the context.
    CanvasRenderingContext2D.prototype.scale = function (...factors) {
      work.painted.push(this.canvas.getRootNode().host?.id);
      scale.apply(this, factors);
    };
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      work.memories.push(instance.exports.memory);
      return instance;
    };
  });
}

/** Waits until a player's canvas has a pixel for each of the screen's, and a board on it. */
export async function untilDrawn(scope, selector = "hanoi-player") {
  const canvas = await scope.locator(`${selector} .stage canvas`).first().elementHandle();
  await scope.waitForFunction(
    (canvas) => {
      const wanted = canvas.getBoundingClientRect().width * devicePixelRatio;
      if (wanted < 100 || Math.abs(canvas.width - wanted) > 1.5) return false;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size > 50;
    },
    canvas,
    { polling: 20 },
  );
}

/** Waits until two players show the same picture, pixel for pixel. */
export async function untilAlike(page, one, other) {
  await page.waitForFunction(
    (selectors) => {
      const pictures = selectors.map((selector) =>
        document.querySelector(selector).shadowRoot.querySelector("canvas").toDataURL(),
      );
      return pictures[0] === pictures[1];
    },
    [one, other],
    { polling: 20 },
  );
}

/** What axe-core finds against WCAG 2.2 AA and its own best practices, a line each. */
export async function accessibilityFindings(page) {
  if (await page.evaluate(() => !window.axe)) {
    await page.addScriptTag({ path: join(PACKAGES, "axe-core/axe.min.js") });
  }
  return page.evaluate(async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
}
