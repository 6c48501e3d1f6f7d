// Keeps attempts across a reload, for players whose page has no link to hold them.

import type { Core } from "./engine";

function keyOf(host: HTMLElement, core: Core): string {
  const place = [...document.getElementsByTagName(host.tagName)].indexOf(host);
  return `hanoi-player ${location.pathname} ${place} ${core.identity()}`;
}

function attemptOf(core: Core): string | null {
  return new URLSearchParams(core.fragment()).get("attempt");
}

export function rememberAttempt(host: HTMLElement, core: Core): void {
  try {
    sessionStorage.setItem(keyOf(host, core), attemptOf(core) ?? "");
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** The attempt from before a reload, unless the options bring their own. */
export function rememberedAttempt(host: HTMLElement, core: Core): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate" || attemptOf(core)) return null;
  try {
    return sessionStorage.getItem(keyOf(host, core));
  } catch {
    return null;
  }
}
