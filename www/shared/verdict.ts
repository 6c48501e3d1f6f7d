import type { Report, Verdict } from "../engine/generated";
import { say } from "./messages";

export function titleOf({ verdict, score = 0, outOf = 0 }: Report): string {
  const titles: Record<Verdict, () => string> = {
    optimal: () => say("✓ Optimal"),
    solved: () => say("✓ Solved"),
    assisted: () => say("Solved with help"),
    elsewhere: () => say("Another goal"),
    unfinished: () => say("Unfinished"),
    illegal: () => say("✗ Illegal"),
    crashed: () => say("✗ Crashed"),
    endless: () => say("✗ Does not stop"),
    accepted: () => say("✓ Accepted"),
    wrong: () => say("✗ Wrong answer"),
    format: () => say("✗ Wrong format"),
    timeout: () => say("✗ Over the limit"),
    quiz: () => say("{score} of {outOf}", { score, outOf }),
    challenge: () => say("Best: {score} of {outOf}", { score, outOf }),
  };
  return titles[verdict]();
}
