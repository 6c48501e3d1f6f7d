// The script of the sandbox's frame. It starts and ends workers, and never runs a program itself, so
// it is always free to end one. The bundler turns this file into its own source text.

import { bytesOf, compileInlined } from "../engine/compile";
import type { Parts } from "./python.worker";

/** What python-runtime.js holds. The wasm is deflated, and both it and the library are in base64. */
export interface Runtime {
  worker: string;
  wasm: string;
  stdlib: string;
}

async function start(runtime: Runtime, host: MessagePort): Promise<void> {
  const url = URL.createObjectURL(new Blob([runtime.worker], { type: "text/javascript" }));
  const parts: Parts = {
    module: await compileInlined(runtime.wasm),
    stdlib: bytesOf(runtime.stdlib),
  };
  const first = new Worker(url);
  first.postMessage(parts);
  parts.snapshot = await new Promise<Uint8Array>((resolve, reject) => {
    first.onmessage = ({ data }) => (data.snapshot ? resolve(data.snapshot) : reject(data.problem));
    first.onerror = ({ message }) => reject(message);
  }).finally(() => first.terminate());

  // A number with a port asks for a worker, and the same number alone ends it.
  const workers = new Map<number, Worker>();
  host.onmessage = ({ data: number, ports: [port] }: MessageEvent<number>) => {
    workers.get(number)?.terminate();
    workers.delete(number);
    if (!port) return;
    const worker = new Worker(url);
    worker.postMessage(parts, [port]);
    workers.set(number, worker);
  };
  host.postMessage({});
}

window.onmessage = ({ source, data, ports: [host] }: MessageEvent<Runtime>) => {
  if (source !== parent || !host) return;
  window.onmessage = null;
  host.postMessage({});
  start(data, host).catch((error) => host.postMessage({ problem: String(error) }));
};

export default "" as string;
