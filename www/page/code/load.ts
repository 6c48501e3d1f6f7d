import { runScript } from "../../shared/files";

export type Code = NonNullable<Window["hanoiCode"]>;

export async function loadCode(): Promise<Code> {
  if (!window.hanoiCode) await runScript("code.js");
  return window.hanoiCode as Code;
}
