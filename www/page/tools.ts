// tools.js: all of the page that needs the toolkit. `on-demand.ts` loads it when it is first wanted.

import { loadToolkit } from "../engine/toolkit";
import { openLab } from "../lab/lab";
import { codePanel } from "./code/panel";
import { openEmbedDialog, openHomeworkDialog } from "./embed/dialog";
import { openExportDialog } from "./export/dialog";
import { openMarking } from "./marking/screen";

async function start() {
  const dialogs = {
    embed: openEmbedDialog,
    export: openExportDialog,
    homework: openHomeworkDialog,
  };
  return { toolkit: await loadToolkit(), codePanel, dialogs, openLab, openMarking };
}

export type Tools = Awaited<ReturnType<typeof start>>;

declare global {
  interface Window {
    hanoiTools: Promise<Tools>;
  }
}

window.hanoiTools = start();
