// Makes python-runtime.js: Pyodide as text, which the sandbox is given by message.

import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { script } from "./scripts.js";

const PYODIDE = "node_modules/pyodide";

/** Pyodide's package has no licence files of its own. */
const NOTICE = `/*! This holds Pyodide, unchanged, under the Mozilla Public License 2.0.
Its source and that licence are at https://github.com/pyodide/pyodide.
Pyodide holds Python. Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
Its licence, and those of the libraries in it, are at https://docs.python.org/3/license.html. */
`;

async function binaries() {
  const wasm = await promisify(deflateRaw)(await readFile(`${PYODIDE}/pyodide.asm.wasm`), {
    level: 9,
  });
  const stdlib = await readFile(`${PYODIDE}/python_stdlib.zip`);
  return { wasm: wasm.toString("base64"), stdlib: stdlib.toString("base64") };
}

/** Deflating takes seconds, and `serve` bundles after each edit. */
let packed;

export async function pythonRuntime() {
  packed ??= binaries();
  const worker = await script({ minify: true }, "www/lab/python.worker.ts", {
    // Pyodide asks for these only in Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"python:/"' },
    logLevel: "error",
  });
  return `globalThis.hanoiPythonRuntime=${JSON.stringify({ worker, ...(await packed) })};\n${NOTICE}`;
}
