/** The page's side of a worker. */
import type { Ninefold } from "../src/index.js";

export type Method = "solve" | "rate" | "explain" | "hint" | "generate";
export type Input<Name extends Method> = Parameters<Ninefold[Name]>[0];
export type Output<Name extends Method> = ReturnType<Ninefold[Name]>;

export interface Request {
  module: WebAssembly.Module;
  method: Method;
  input: unknown;
}
export type Reply = { result: unknown } | { error: string };

/** Held in memory, so that a worker can be replaced without the network. */
export interface Program {
  module: WebAssembly.Module;
  workerUrl: string;
}

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response.arrayBuffer();
}

export async function loadProgram(): Promise<Program> {
  const [wasm, script] = await Promise.all([download("ninefold.wasm"), download("worker.js")]);
  const workerUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return { module: await WebAssembly.compile(wasm), workerUrl };
}

/** Runs one job at a time. Ending the worker is the one way to stop it on any static host: a flag
 * in shared memory would need special response headers. */
export class Jobs {
  private worker: Worker | null = null;
  private busy = false;

  constructor(private readonly program: Program) {}

  /** Cancels the job in hand and starts another. A cancelled job calls neither function. */
  run<Name extends Method>(
    method: Name,
    input: Input<Name>,
    done: (result: Output<Name>) => void,
    failed: (message: string) => void,
  ): void {
    this.cancel();
    const worker = (this.worker ??= new Worker(this.program.workerUrl));
    this.busy = true;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.busy = false;
      if ("error" in data) failed(data.error);
      else done(data.result as Output<Name>);
    };
    worker.onerror = () => {
      this.cancel();
      failed("the worker stopped");
    };
    worker.postMessage({ module: this.program.module, method, input } satisfies Request);
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    if (!this.busy || !this.worker) return false;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = null;
    this.busy = false;
    return true;
  }
}
