// tools.js: the toolkit, the dialogs and marking. `on-demand.ts` loads it when it is first wanted.

import { loadToolkit, toolkitModule } from "../engine/toolkit";
import { openEmbedDialog, openHomeworkDialog } from "./embed/dialog";
import { openExportDialog } from "./export/dialog";
import { openMarking } from "./marking/screen";

async function start() {
  const dialogs = {
    embed: openEmbedDialog,
    export: openExportDialog,
    homework: openHomeworkDialog,
  };
  return { toolkit: await loadToolkit(), module: await toolkitModule(), dialogs, openMarking };
}

export type Tools = Awaited<ReturnType<typeof start>>;

declare global {
  interface Window {
    hanoiTools: Promise<Tools>;
  }
}

window.hanoiTools = start();
