// One Python, for one program. The bundler turns this file into its own source text.

import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import run from "./python/run.py";
import survey from "./python/survey.py";

export interface Parts {
  module: WebAssembly.Module;
  stdlib: Uint8Array<ArrayBuffer>;
  /** Python's memory once it has started. Without it, the worker makes one, and runs no program. */
  snapshot?: Uint8Array;
}

/** In bytes. */
const MOST_MEMORY = 512 * 2 ** 20;
const MOST_WRITTEN = 16 * 2 ** 20;
const PAGE = 2 ** 16;
/** In milliseconds, between two checks of the limits. */
const TICK = 50;
const SIGINT = 2;
const DISK_FULL = 51;

function load({ module, stdlib, snapshot }: Parts): Promise<PyodideAPI> {
  // Pyodide would fetch its parts, and it tries `importScripts` to tell a worker's kind.
  Object.assign(globalThis, { fetch: async () => new Response(stdlib), importScripts: undefined });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  return loadPyodide({
    createPyodideModule,
    indexURL: "python:/",
    lockFileContents: { info, packages: {} } as PyodideConfig["lockFileContents"],
    jsglobals: Object.create(null),
    // So that a program gets the same mark each time.
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

async function makeSnapshot(parts: Parts): Promise<Uint8Array> {
  const python = await load(parts);
  for (const [name, source] of Object.entries({ run, survey })) {
    python.FS.writeFile(`hanoi_${name}.py`, source);
    python.runPython(`import hanoi_${name}`);
  }
  return python.makeMemorySnapshot();
}

function setLimits(python: PyodideAPI): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
  // Files lie outside that memory.
  const { FS } = python;
  const { write } = FS;
  let written = 0;
  FS.write = (
    stream: unknown,
    buffer: unknown,
    offset: number,
    length: number,
    ...more: unknown[]
  ) => {
    written += length;
    if (written > MOST_WRITTEN) throw new FS.ErrnoError(DISK_FULL);
    return write(stream, buffer, offset, length, ...more);
  };
}

/** Python reads this as it runs. Shared memory is not to be had, so it goes by the clock. */
function ticker(): Uint8Array {
  let due = performance.now() + TICK;
  const signal = (): number => {
    if (performance.now() < due) return 0;
    due = performance.now() + TICK;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get: signal, set() {} }) as Uint8Array;
}

async function serve(parts: Parts, port: MessagePort): Promise<void> {
  const python = await load(parts);
  python.runPython("import signal; signal.signal(signal.SIGINT, lambda *_: None)");
  const modules = { run: python.pyimport("hanoi_run"), survey: python.pyimport("hanoi_survey") };
  setLimits(python);
  python.setInterruptBuffer(ticker());
  port.onmessage = ({ data: job }: MessageEvent<string>) => {
    try {
      port.postMessage(modules[JSON.parse(job).module as keyof typeof modules].answer(job));
    } catch {
      port.postMessage("");
    }
  };
  port.postMessage({});
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Parts>) => {
  const task = port
    ? serve(data, port)
    : makeSnapshot(data).then((it) => postMessage({ snapshot: it }));
  task.catch((error) => (port ?? globalThis).postMessage({ problem: String(error) }));
});

export default "" as string;
