// Programs are other people's. They run in workers of a frame that has no origin, and so no storage
// and no reach into the page, and whose policy allows no network.

import { make } from "../shared/dom";
import { runScript } from "../shared/files";
import { say } from "../shared/messages";
import frameScript, { type Runtime } from "./sandbox.frame";

declare global {
  var hanoiPythonRuntime: Runtime | undefined;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** In milliseconds: for the frame's script to answer, and for Python to start. */
const GREETING = 20_000;
const STARTING = 180_000;

/** The port's next message, or nothing once the time is up. */
function nextOn(port: MessagePort, milliseconds: number, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    const finish = (data?: unknown): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      resolve(data);
    };
    const timer = setTimeout(finish, milliseconds);
    port.onmessage = ({ data }) => finish(data);
    signal?.addEventListener("abort", abort);
  });
}

async function expectStart(port: MessagePort, milliseconds: number): Promise<void> {
  const answer = (await nextOn(port, milliseconds)) as { problem?: string } | undefined;
  if (!answer) throw new Error(say("Python did not start. The page may not allow its sandbox."));
  if (answer.problem)
    throw new Error(say("Python did not start. ({cause})", { cause: answer.problem }));
}

export async function loadRuntime(): Promise<Runtime> {
  if (!globalThis.hanoiPythonRuntime) await runScript("python-runtime.js");
  return globalThis.hanoiPythonRuntime as Runtime;
}

async function startFrame(): Promise<MessagePort> {
  const runtime = await loadRuntime();
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
  const frame = make("iframe", { sandbox: "allow-scripts", srcdoc });
  // In a shadow root, it does not count among the page's frames.
  const holder = make("div", { hidden: true });
  holder.attachShadow({ mode: "closed" }).append(frame);
  const { port1, port2 } = new MessageChannel();
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(runtime, "*", [port2]), {
    once: true,
  });
  document.documentElement.append(holder);
  try {
    await expectStart(port1, GREETING);
    await expectStart(port1, STARTING);
    return port1;
  } catch (error) {
    holder.remove();
    throw error;
  }
}

let frame: Promise<MessagePort> | undefined;
let workers = 0;
let spare: Promise<Python> | undefined;

/** A Python that no other program has touched. */
export class Python {
  readonly #port: MessagePort;
  readonly end: () => void;

  /** Has one ready, so that a run need not wait. */
  static prepare(): Promise<Python> {
    spare ??= Python.#start();
    const started = spare;
    started.catch(() => {
      if (spare === started) spare = undefined;
    });
    return started;
  }

  static take(): Promise<Python> {
    const taken = Python.prepare();
    spare = undefined;
    return taken;
  }

  static async #start(): Promise<Python> {
    frame ??= startFrame();
    const host = await frame.catch((error) => {
      frame = undefined;
      throw error;
    });
    const [number, { port1, port2 }] = [++workers, new MessageChannel()];
    host.postMessage(number, [port2]);
    const python = new Python(port1, () => host.postMessage(number));
    await expectStart(port1, STARTING).catch((error) => {
      python.end();
      throw error;
    });
    return python;
  }

  private constructor(port: MessagePort, end: () => void) {
    this.#port = port;
    this.end = end;
  }

  /** Gives nothing if Python does not keep to the job's time, and "" if it breaks down. */
  async answer(job: string, signal: AbortSignal): Promise<string | undefined> {
    signal.throwIfAborted();
    this.#port.postMessage(job);
    // Handing over a long output takes time too.
    const reply = await nextOn(this.#port, 1500 * JSON.parse(job).seconds + 1000, signal);
    return reply === undefined || typeof reply === "string" ? reply : "";
  }
}
