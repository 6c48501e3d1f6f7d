import { type Engine, loadToolkit } from "../engine/toolkit";
import type { LabHost } from "../player/types";
import { speak } from "../shared/messages";

/** Has a player go on in the toolkit's engine, which can show programs and lists. Gives a way to reach it. */
export async function withToolkit({ store }: LabHost): Promise<() => Engine | undefined> {
  store.use({ Engine: (await loadToolkit()).Engine, speak });
  return () => store.engine as Engine | undefined;
}
