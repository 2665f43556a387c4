import { useEffect, useMemo, useState } from "preact/hooks";
import { exportOf } from "../wasm";

type Call = (...args: never[]) => unknown;
/** A function's arguments, less the callback for progress that the worker adds at the end. */
type Arguments<F extends Call> =
  // biome-ignore lint/complexity/noBannedTypes: wasm-bindgen types its callbacks as Function
  Parameters<F> extends [...infer First, Function] ? First : Parameters<F>;

export type Request = { wasm: ArrayBuffer } | { name: string; args: unknown[] };
export type Reply = { result: unknown } | { progress: unknown } | { error: string };

interface Outcome<Result, Progress> {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  result?: Result;
  progress?: Progress;
  error?: string;
}

interface Commands<F extends Call> {
  /** Abandons a call that is still running. */
  start(...args: Arguments<F>): void;
  cancel(): void;
  /** Cancels, and forgets the outcome. */
  clear(): void;
}

type Job<F extends Call, Progress> = Outcome<ReturnType<F>, Progress> & Commands<F>;

function spawn(script: string, wasm: ArrayBuffer): Worker {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage({ wasm } satisfies Request);
  return worker;
}

/**
 * Calls a function of the chapter in a worker. The worker lives on between calls, so tables that it
 * keeps are built once; cancelling ends it. `start`, `cancel` and `clear` never change.
 */
export function useWorker<F extends Call, Progress = unknown>(call: F): Job<F, Progress> {
  type State = Outcome<ReturnType<F>, Progress>;
  const [outcome, setOutcome] = useState<State>({ status: "idle" });

  const { end, ...commands } = useMemo(() => {
    const { name, bytes, script } = exportOf(call);
    let worker: Worker | undefined;
    let running = false;
    function end(): void {
      worker?.terminate();
      worker = undefined;
      running = false;
    }
    function stop(status: State["status"]): void {
      if (running) end();
      setOutcome({ status });
    }
    function hear(reply: Reply): void {
      running = "progress" in reply;
      if ("error" in reply) end();
      const status = running ? "running" : "error" in reply ? "failed" : "done";
      setOutcome({ status, ...reply } as State);
    }
    function start(...args: Arguments<F>): void {
      stop("running");
      worker ??= spawn(script, bytes);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
      worker.onerror = ({ message }) => hear({ error: message || "the worker could not start" });
      worker.postMessage({ name, args } satisfies Request);
      running = true;
    }
    return { start, cancel: () => stop("cancelled"), clear: () => stop("idle"), end };
  }, [call]);

  useEffect(() => end, [end]);
  return { ...outcome, ...commands };
}

/** Calls it whenever `args` change, and gives its result only while it is for those `args`. */
export function useWorkerResult<F extends Call, Progress = unknown>(
  call: F,
  args: Arguments<F> | null,
): Job<F, Progress> {
  const job = useWorker<F, Progress>(call);
  const wanted = JSON.stringify(args);
  const [asked, setAsked] = useState("");
  useEffect(() => {
    setAsked(wanted);
    if (args) job.start(...args);
    else job.clear();
  }, [wanted]);
  return asked === wanted ? job : { ...job, result: undefined };
}
