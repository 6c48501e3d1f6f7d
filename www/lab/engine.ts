import type { Engine, Toolkit } from "../engine/toolkit";
import type { LabHost } from "../player/types";
import { speak } from "../shared/messages";

/** Has a player go on in the toolkit's engine, which can show programs and lists. Gives a way to reach it. */
export function withToolkit({ store }: LabHost, toolkit: Toolkit): () => Engine | undefined {
  store.use({ Engine: toolkit.Engine, speak });
  return () => store.engine as Engine | undefined;
}
