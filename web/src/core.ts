/** One instance of the WebAssembly module: its memory, and the calls that glue.c exports. */

type Pointer = number;
type Status = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
  ninefold_version(): Pointer;
  ninefold_status_message(status: Status): Pointer;
  web_context(): Pointer;
  web_parse(text: Pointer, length: number): void;
  web_candidates(givens: Pointer, marks: Pointer): number;
  web_solve(
    context: Pointer,
    givens: Pointer,
    marks: Pointer,
    count: number,
    verdicts: Pointer,
    solutions: Pointer,
  ): Status;
  web_count(
    context: Pointer,
    givens: Pointer,
    marks: Pointer,
    limit: bigint,
    count: Pointer,
  ): Status;
  web_generate(
    context: Pointer,
    level: Pointer,
    seed: bigint,
    symmetry: number,
    givens: Pointer,
  ): Status;
  web_rate(context: Pointer, givens: Pointer, marks: Pointer, withSteps: boolean): Status;
  web_hint(context: Pointer, givens: Pointer, marks: Pointer): Status;
}

/** A result that glue.c has handed over a field at a time. */
export class Fields {
  readonly texts = new Map<string, string>();
  readonly lists = new Map<string, number[]>();

  text(field: string): string {
    return this.texts.get(field) ?? "";
  }

  list(field: string): number[] {
    return this.lists.get(field) ?? [];
  }

  number(field: string): number {
    return this.list(field)[0] ?? 0;
  }
}

const OUT_OF_MEMORY: Status = 3;
const decoder = new TextDecoder();

export class Core {
  exports!: Exports;
  context!: Pointer;
  private records: Fields[] = [];
  private allocations: Pointer[] = [];
  private readonly fieldNames = new Map<Pointer, string>();

  static async instantiate(module: WebAssembly.Module): Promise<Core> {
    const core = new Core();
    const instance = await WebAssembly.instantiate(module, core.imports());
    core.exports = instance.exports as unknown as Exports;
    core.exports._initialize();
    core.context = core.exports.web_context();
    if (!core.context) core.check(OUT_OF_MEMORY);
    return core;
  }

  /** Runs `work`, and then frees what it allocated. */
  scoped<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      for (const pointer of this.allocations.splice(0)) this.exports.free(pointer);
      this.records = [];
    }
  }

  allocate(size: number): Pointer {
    const pointer = this.exports.malloc(size) >>> 0;
    if (!pointer) this.check(OUT_OF_MEMORY);
    this.allocations.push(pointer);
    return pointer;
  }

  store(values: Uint8Array | Uint32Array): Pointer {
    const pointer = this.allocate(values.byteLength + 1);
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.bytes(pointer, bytes.length).set(bytes);
    return pointer;
  }

  /** This and `view` last only until the next call into the module, which may grow its memory. */
  bytes(pointer: Pointer, length?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer, length);
  }

  view(pointer: Pointer): DataView {
    return new DataView(this.exports.memory.buffer, pointer);
  }

  text(pointer: Pointer): string {
    const rest = this.bytes(pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  check(status: Status): void {
    if (status) throw new Error(this.text(this.exports.ninefold_status_message(status)));
  }

  /** The records of the current scope, of which glue.c always gives one or more. */
  results(): [Fields, ...Fields[]] {
    return this.records as [Fields, ...Fields[]];
  }

  private fieldName(pointer: Pointer): string {
    const name = this.fieldNames.get(pointer) ?? this.text(pointer);
    this.fieldNames.set(pointer, name);
    return name;
  }

  private imports(): WebAssembly.Imports {
    let record = new Fields();
    return {
      record: {
        begin_record: () => this.records.push((record = new Fields())),
        put_text: (field: Pointer, text: Pointer) =>
          record.texts.set(this.fieldName(field), this.text(text)),
        add_number: (field: Pointer, value: number) => {
          const name = this.fieldName(field);
          const list = record.list(name);
          list.push(value);
          record.lists.set(name, list);
        },
      },
      // The core wants only a clock from its system. Its environment is empty.
      wasi_snapshot_preview1: {
        clock_time_get: (_clock: number, _precision: bigint, time: Pointer) => {
          this.view(time).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        environ_sizes_get: (count: Pointer, size: Pointer) => {
          for (const pointer of [count, size]) this.view(pointer).setUint32(0, 0);
          return 0;
        },
        environ_get: () => 0,
      },
      // Views of memory are never kept, and no signal is ever raised.
      env: { emscripten_notify_memory_growth: () => 0, __call_sighandler: () => 0 },
    };
  }
}
