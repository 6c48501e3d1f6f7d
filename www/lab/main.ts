// lab.js. With python-runtime.js before it, it is hanoi-python.js.

import { openLab } from "./lab";

globalThis.hanoiLab = openLab;
dispatchEvent(new Event("hanoi-lab"));
