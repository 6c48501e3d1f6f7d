import { say, spokenLanguage } from "../shared/messages";
import workerSource, { type CheckReply, type CheckRequest, type CheckTask } from "./check.worker";

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** One check at a time, in a worker. One that is stopped or replaced never answers. */
export class CheckJob {
  #worker?: Worker;

  start(task: CheckTask, onReply: (reply: CheckReply) => void): void {
    this.stop();
    const worker = new Worker(workerUrl);
    this.#worker = worker;
    const finish = (reply: CheckReply): void => {
      if (worker !== this.#worker) return;
      this.stop();
      onReply(reply);
    };
    worker.addEventListener("message", ({ data }: MessageEvent<CheckReply>) => finish(data));
    worker.addEventListener("error", () =>
      finish({ problem: say("The browser did not let the check run.") }),
    );
    const speech = { language: spokenLanguage(), sentences: globalThis.hanoiSentences };
    void window.hanoiTools.then(({ module }) =>
      worker.postMessage({ task, ...speech, module } satisfies CheckRequest),
    );
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
