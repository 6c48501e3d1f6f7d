// Sampling and printing, shared by the parts of the benchmark.

export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Takes a sample of each subject in turn, so that a busy moment hits all alike. Returns medians. */
export async function interleaved(rounds, subjects) {
  const samples = Object.fromEntries(Object.keys(subjects).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, sample] of Object.entries(subjects)) samples[name].push(await sample());
  }
  return Object.fromEntries(Object.entries(samples).map(([name, taken]) => [name, median(taken)]));
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const ms = (time) => `${time.toFixed(time < 1 ? 3 : 1)} ms`;

/** `met` is left out where there is no target. */
export function report(what, figure, met) {
  const verdict = met === undefined ? "" : met ? "met" : "MISSED";
  console.log(`  ${what.padEnd(62)} ${figure.padEnd(42)} ${verdict}`.trimEnd());
}

/** Runs `action` on a new page with an empty cache. `prepare` gets the page before it opens. */
export async function visit(browser, url, action, prepare, device) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...device });
  try {
    const page = await context.newPage();
    page.on("pageerror", (error) => console.error(error));
    await prepare?.(page);
    await page.goto(url);
    return await action(page);
  } finally {
    await context.close();
  }
}
