// The wasm with everything in it: solver, judge, checker and exporters.

import wasm from "#bindings/toolkit.deflate";
import * as bindings from "#bindings/toolkit.js";
import { compileInlined } from "./compile";

// For a worker, which is sent the compiled module and so needs no copy of the wasm.
export { initSync, limits, Pile, review, text_in } from "#bindings/toolkit.js";

export type Engine = bindings.Engine;
export type Test = bindings.Test;
export type Export = bindings.Export;
export type Judged = bindings.Judged;
export type Toolkit = typeof bindings;
export type Worksheets = bindings.Worksheets;

let compiled: Promise<WebAssembly.Module> | undefined;
let instantiated: Promise<Toolkit> | undefined;

export function toolkitModule(): Promise<WebAssembly.Module> {
  compiled ??= compileInlined(wasm);
  return compiled;
}

export function loadToolkit(): Promise<Toolkit> {
  instantiated ??= toolkitModule()
    .then((module) => bindings.default({ module_or_path: module }))
    .then(() => bindings);
  return instantiated;
}
