// lab.js. With python-runtime.js before it, it is hanoi-python.js.

import { loadToolkit } from "../engine/toolkit";
import { openLab } from "./lab";

globalThis.hanoiLab = async (host) => openLab(host, await loadToolkit());
dispatchEvent(new Event("hanoi-lab"));
