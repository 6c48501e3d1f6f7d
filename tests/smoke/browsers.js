// Three engines behind one small interface: open, run, click, press, screenshot and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram, launch } from "../browser/launch.js";

const SIZE = { width: 1280, height: 900 };
/** As WebDriver spells them. */
const KEY_CODES = { ArrowRight: "\uE014", Enter: "\uE007" };

/** Repeats `attempt` until it gives something true. */
export async function until(attempt) {
  let failure = "it stayed false";
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    try {
      if (await attempt()) return;
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`Gave up on ${attempt}: ${failure}`);
}

/** Playwright and Puppeteer agree on all that is needed. */
function driving(browser, page) {
  return {
    open: (url) => page.goto(url),
    run: (action, argument) => page.evaluate(action, argument),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function chromium() {
  const browser = await launch();
  return driving(browser, await browser.newPage({ viewport: SIZE }));
}

async function firefox() {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: SIZE,
  });
  return driving(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const words = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
  // OpenGL in software, all that a virtual display has, gives about one frame a second.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  // A process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", words, { env, detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  try {
    await until(() => send("/status"));
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", SIZE);
  } catch (error) {
    stop();
    throw error;
  }
  return {
    open: (url) => send("/url", { url }),
    run: (action, ...args) =>
      send("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ),
    press: (key) =>
      act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key }))),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

export const BROWSERS = { chromium, firefox, webkit };
