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
  web_parse(
    text: Pointer,
    length: number,
    pasted: boolean,
    givens: Pointer,
    marks: Pointer,
  ): number;
  web_has_clash(givens: Pointer): number;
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
    count: number,
    limit: bigint,
    verdicts: Pointer,
    counts: Pointer,
  ): Status;
  web_generate(
    context: Pointer,
    level: Pointer,
    seed: bigint,
    symmetry: number,
    first: number,
    count: number,
    givens: Pointer,
  ): Status;
  web_rate(context: Pointer, givens: Pointer, marks: Pointer, withSteps: boolean): Status;
  web_hint(context: Pointer, givens: Pointer, marks: Pointer): Status;
}

/** A result that glue.c has handed over a field at a time. */
export class Fields {
  readonly texts: Partial<Record<string, string>> = {};
  readonly lists: Partial<Record<string, number[]>> = {};

  text(field: string): string {
    return this.texts[field] ?? "";
  }

  list(field: string): number[] {
    return this.lists[field] ?? [];
  }

  number(field: string): number {
    return this.list(field)[0] ?? 0;
  }
}

/** Room in the module for one puzzle and its result, which spares a call any allocation. */
interface Desk {
  text: Uint8Array;
  givens: Uint8Array;
  marks: Uint32Array;
  verdict: Uint8Array;
  solution: Uint8Array;
  count: BigUint64Array;
}

/** Views of the module's memory, which take longer to make than many a call takes. */
interface Views extends Desk {
  bytes: Uint8Array;
  words: Uint32Array;
}

export const CELLS = 81;
const DESK_TEXT = 4096;
/** The parts in order of alignment, widest first. */
const DESK_BYTES = 8 + 4 * CELLS + CELLS + CELLS + 1 + DESK_TEXT;
const OUT_OF_MEMORY: Status = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function viewsOf(buffer: ArrayBuffer, desk: Pointer): Views {
  const after = (view: ArrayBufferView): Pointer => view.byteOffset + view.byteLength;
  const count = new BigUint64Array(buffer, desk, 1);
  const marks = new Uint32Array(buffer, after(count), CELLS);
  const givens = new Uint8Array(buffer, after(marks), CELLS);
  const solution = new Uint8Array(buffer, after(givens), CELLS);
  const verdict = new Uint8Array(buffer, after(solution), 1);
  const text = new Uint8Array(buffer, after(verdict), DESK_TEXT);
  const [bytes, words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
  return { count, marks, givens, solution, verdict, text, bytes, words };
}

/** Array.from is many times slower. */
export function cellsOf(view: Uint8Array | Uint32Array, first = 0): number[] {
  const numbers = new Array<number>(CELLS);
  for (let cell = 0; cell < CELLS; cell++) numbers[cell] = view[first + cell] ?? 0;
  return numbers;
}

export class Core {
  exports!: Exports;
  context!: Pointer;
  private records: Fields[] = [];
  private allocations: Pointer[] = [];
  private desk!: Pointer;
  private lastViews?: Views;
  private readonly names = new Map<Pointer, string>();

  static async instantiate(module: WebAssembly.Module): Promise<Core> {
    const core = new Core();
    const instance = await WebAssembly.instantiate(module, core.imports());
    core.exports = instance.exports as unknown as Exports;
    core.exports._initialize();
    core.context = core.exports.web_context();
    core.desk = core.exports.malloc(DESK_BYTES);
    if (!core.context || !core.desk) core.check(OUT_OF_MEMORY);
    return core;
  }

  /** Runs `work`, and then frees what it allocated. */
  scoped<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      while (this.allocations.length) this.exports.free(this.allocations.pop() ?? 0);
      this.records = [];
    }
  }

  allocate(size: number): Pointer {
    const pointer = this.exports.malloc(size) >>> 0;
    if (!pointer) this.check(OUT_OF_MEMORY);
    this.allocations.push(pointer);
    return pointer;
  }

  store(bytes: Uint8Array): Pointer {
    const pointer = this.allocate(bytes.length + 1);
    this.views.bytes.set(bytes, pointer);
    return pointer;
  }

  /** The text as UTF-8, and its length. */
  storeText(text: string): [Pointer, number] {
    const room = this.views.text;
    // Only `encode` takes the other values that an untyped caller may pass.
    if (typeof text === "string" && 3 * text.length <= DESK_TEXT)
      return [room.byteOffset, encoder.encodeInto(text, room).written];
    const bytes = encoder.encode(text);
    return [this.store(bytes), bytes.length];
  }

  /** They last only until the next call into the module, as growing its memory empties them. */
  get views(): Views {
    if (!this.lastViews?.bytes.length)
      this.lastViews = viewsOf(this.exports.memory.buffer, this.desk);
    return this.lastViews;
  }

  bytes(pointer: Pointer, length: number): Uint8Array {
    return this.views.bytes.subarray(pointer, pointer + length);
  }

  text(pointer: Pointer): string {
    return decoder.decode(this.bytes(pointer, this.views.bytes.indexOf(0, pointer) - pointer));
  }

  check(status: Status): void {
    if (status) throw new Error(this.text(this.exports.ninefold_status_message(status)));
  }

  /** Why web_parse found no puzzle in this scope, if it found none. */
  problem(): string | undefined {
    return this.records[0]?.texts.problem;
  }

  /** The records of the current scope, after a call that always gives one or more. */
  results(): [Fields, ...Fields[]] {
    return this.records as [Fields, ...Fields[]];
  }

  /** A static text is decoded only once. */
  private name(pointer: Pointer): string {
    let name = this.names.get(pointer);
    if (name === undefined) this.names.set(pointer, (name = this.text(pointer)));
    return name;
  }

  private imports(): WebAssembly.Imports {
    let record = new Fields();
    const view = (pointer: Pointer): DataView => new DataView(this.exports.memory.buffer, pointer);
    return {
      record: {
        begin_record: () => this.records.push((record = new Fields())),
        put_text: (field: Pointer, text: Pointer) => {
          record.texts[this.name(field)] = this.text(text);
        },
        put_name: (field: Pointer, name: Pointer) => {
          record.texts[this.name(field)] = this.name(name);
        },
        put_cells: (field: Pointer, numbers: Pointer) => {
          record.lists[this.name(field)] = cellsOf(this.views.words, numbers >>> 2);
        },
        add_number: (field: Pointer, value: number) => {
          const name = this.name(field);
          const list = record.lists[name];
          if (list) list.push(value);
          else record.lists[name] = [value];
        },
      },
      // The core wants only a clock from its system. Its environment is empty.
      wasi_snapshot_preview1: {
        clock_time_get: (_clock: number, _precision: bigint, time: Pointer) => {
          view(time).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        environ_sizes_get: (count: Pointer, size: Pointer) => {
          for (const pointer of [count, size]) view(pointer).setUint32(0, 0);
          return 0;
        },
        environ_get: () => 0,
      },
      // `views` notices growth for itself, and no signal is ever raised.
      env: { emscripten_notify_memory_growth: () => 0, __call_sighandler: () => 0 },
    };
  }
}
