// code.js: the editors and the sandbox. It is given the toolkit, which came in tools.js.

import { openLab } from "../../lab/lab";
import { runTest } from "../../lab/run-test";
import { codePanel } from "./panel";

const code = { codePanel, openLab, runTest };

declare global {
  interface Window {
    hanoiCode?: typeof code;
  }
}

window.hanoiCode = code;
