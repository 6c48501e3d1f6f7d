// Keeps attempts across a reload, for players whose page has no link to hold them.

import { type Engine, write_link } from "../engine/player";

function keyOf(host: HTMLElement, engine: Engine): string {
  const place = [...document.getElementsByTagName(host.tagName)].indexOf(host);
  return `hanoi-player ${location.pathname} ${place} ${write_link(engine.outline().puzzle)}`;
}

function attemptOf(engine: Engine): string | undefined {
  return new Map(engine.link()).get("attempt");
}

export function rememberAttempt(host: HTMLElement, engine: Engine): void {
  try {
    sessionStorage.setItem(keyOf(host, engine), attemptOf(engine) ?? "");
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** The attempt from before a reload, unless the options bring their own. */
export function rememberedAttempt(host: HTMLElement, engine: Engine): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate" || attemptOf(engine)) return null;
  try {
    return sessionStorage.getItem(keyOf(host, engine));
  } catch {
    return null;
  }
}
