// solve(), judge() and check(), in Node.

import { interleaved, ms, report, timed } from "./measure.js";

async function median(action) {
  return (await interleaved(5, { only: () => timed(action) })).only;
}

export async function javascript() {
  let api;
  report(
    "import and first solve()",
    ms(
      await timed(async () => {
        api = await import("../../pkg/index.js");
        await api.solve();
      }),
    ),
  );
  const { solve, judge, check } = api;

  for (const options of [
    { disks: 37, rows: 9, cols: 14 },
    { disks: 998_002, size: 1000, order: "convoy" },
    { puzzle: "classic", disks: 64 },
    { puzzle: "classic", disks: 10_000 },
    { puzzle: "classic", disks: 777, pegs: 7 },
    { puzzle: "balls", pegs: 1000 },
  ]) {
    const solution = await solve(options);
    const step = (solution.count * 2n) / 7n;
    const actions = [
      () => solve(options),
      () => solution.move(step),
      () => solution.position(step),
    ];
    const times = [];
    for (const action of actions) times.push((await median(action)).toFixed(2));
    report(`solve, move, position: ${new URLSearchParams(options)}`, `${times.join(", ")} ms`);
  }

  const scaling = async (what, unit, prepare) => {
    const each = [];
    for (const size of [100_000, 1_000_000])
      each.push((((await median(await prepare(size))) * 1e6) / size).toFixed(0));
    report(`${what}, 100,000 and 1,000,000`, `${each.join(" and ")} ns a ${unit}`);
  };
  const classic = { puzzle: "classic", disks: 20 };
  const solution = await solve(classic);
  const first = (size) => {
    const moves = [];
    for (const move of solution.moves()) if (moves.push(move) === size) break;
    return moves;
  };
  await scaling("moves()", "move", (size) => () => first(size));
  await scaling("check()", "move", (size) => {
    const list = first(size)
      .map(({ from, to }) => `${from} -> ${to}\n`)
      .join("");
    return () => check(classic, list);
  });
  await scaling("judge()", "case", (size) => {
    const input = `${size}\n${"37 19\n".repeat(size)}`;
    return () => judge("grid", input);
  });
}
