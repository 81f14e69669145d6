/** Holds the current game, and keeps the screen, the address and storage in step with it. */
import type { Candidate, Level, Ninefold, Rated, Step, Verdict } from "../src/index.js";
import { Board, cellName } from "./board.js";
import { capitalised, element, setAvailable } from "./dom.js";
import { blankGrid, digitsOf, Game } from "./game.js";
import type { Position } from "./game.js";
import { Jobs } from "./jobs.js";
import type { Input, Method, Output, Program } from "./jobs.js";
import { adoptMarks, enter, erase, toggleMark } from "./moves.js";
import { Panel } from "./panel.js";
import type { Message } from "./panel.js";
import { loadGame, saveGame } from "./storage.js";

/** Steps up to this rating are found without pencil marks, which would only be clutter. */
const HARDEST_WITHOUT_MARKS = 1.5;
const INVITATION = "Choose a cell, then a digit. Stuck? Ask for a hint.";
const DRAFT_INVITATION = "Enter the clues, then choose “Use as puzzle”.";

export function verdictInWords(verdict: Verdict): string {
  if (verdict === "none") return "This puzzle has no solution";
  return verdict === "multiple"
    ? "This puzzle has more than one solution"
    : "This puzzle has no rating";
}

function ratingInWords({ verdict, rating }: Rated): string {
  if (!rating) return verdictInWords(verdict);
  return `${capitalised(rating.level)} ${rating.hardest.toFixed(1)} · ${rating.technique}`;
}

export class App {
  game = new Game(blankGrid());
  readonly board = new Board(() => {
    this.draw();
  });
  private readonly panel = new Panel(() => {
    this.board.focus();
  });
  private readonly jobs: Jobs;
  /** Rating has its own worker, so that a hint need not wait for it. */
  private readonly ratings: Jobs;
  private step: Step | null = null;
  private mistake: Candidate | null = null;
  private pencil = false;

  constructor(
    readonly engine: Ninefold,
    program: Program,
  ) {
    this.jobs = new Jobs(program);
    this.ratings = new Jobs(program);
    this.draw();
  }

  /** Shows a message, and what it points at on the grid. It supersedes any work in hand. */
  tell(message: Message, step: Step | null = null, mistake: Candidate | null = null): void {
    this.jobs.cancel();
    this.step = step;
    this.mistake = mistake;
    this.draw();
    this.panel.show(message);
  }

  /** Stops work, or leaves a hint or an explanation. */
  dismiss(): void {
    const invitation = this.game.isDraft ? DRAFT_INVITATION : INVITATION;
    this.tell({ text: this.jobs.cancel() ? "Cancelled." : invitation });
  }

  work<Name extends Method>(
    text: string,
    method: Name,
    input: Input<Name>,
    done: (result: Output<Name>) => void,
  ): void {
    this.tell({
      text,
      actions: {
        cancel: () => {
          this.dismiss();
        },
      },
    });
    this.jobs.run(method, input, done, (cause) => {
      this.tell({ text: `That failed: ${cause}.`, isError: true });
    });
  }

  /** Switches to a puzzle and its saved game. Throws a PuzzleError, having changed nothing. */
  open(text: string, address: "pushState" | "replaceState" = "pushState"): void {
    const { givens, marks } = this.engine.parse(text, { pasted: true });
    const { game, damaged } = loadGame(givens);
    const previous = this.game;
    const isSame = game.line === previous.line;
    // Where storage fails, the game in memory is the only copy.
    if (!isSame || element("unsaved").hidden) this.game = game;
    if (marks)
      this.game.play((position) => {
        adoptMarks(position, marks);
      });
    history[isSame ? "replaceState" : address](null, "", `#p=${game.line}`);
    const isKept =
      !isSame && !previous.isDraft && previous.progress.undo.length && element("unsaved").hidden;
    this.save();
    this.rate();
    if (damaged)
      this.tell({
        text: "The saved game for this puzzle was damaged, so it starts afresh.",
        isError: true,
      });
    else if (isKept && !game.isDraft)
      this.tell({ text: "Your previous game is saved, under “New puzzle”." });
    else this.dismissQuietly();
  }

  /** Takes up what another tab has saved, which the next move here would else overwrite. */
  reload(): void {
    this.game = loadGame(this.game.givens).game;
    this.dismissQuietly();
  }

  generate(level: Level): void {
    this.work(
      `Making a puzzle: ${level}…`,
      "generate",
      { level, symmetry: "rotate180" },
      (line) => {
        this.open(line, location.hash ? "pushState" : "replaceState");
      },
    );
  }

  /** Makes a move, and says what came of it. */
  play(change: (position: Position) => void, text?: string): void {
    this.game.play(change);
    this.report(text ?? this.describeSelected());
  }

  type(digit: number, asMark = this.pencil): void {
    if (!this.canEdit()) return;
    const candidate = { cell: this.board.selected, digit };
    this.play((position) => {
      if (!asMark) enter(this.engine, position, candidate);
      else if (!position.entries[candidate.cell]) toggleMark(position, candidate);
    });
  }

  erase(): void {
    if (this.canEdit())
      this.play((position) => {
        erase(position, this.board.selected);
      });
  }

  undo(): void {
    this.report(this.game.undo() ? "Undone." : "There is nothing to undo.");
  }

  redo(): void {
    this.report(this.game.redo() ? "Redone." : "There is nothing to redo.");
  }

  togglePencil(): void {
    this.pencil = !this.pencil;
    element("pencil").setAttribute("aria-pressed", String(this.pencil));
    element("pad").classList.toggle("pencil", this.pencil);
    this.tell({
      text: this.pencil ? "Digits now go in as pencil marks." : "Digits now go in as answers.",
    });
  }

  private dismissQuietly(): void {
    this.jobs.cancel();
    this.dismiss();
  }

  private canEdit(): boolean {
    const cell = this.board.selected;
    if (this.game.givens[cell])
      this.tell({ text: `${cellName(cell)} is given, and cannot change.` });
    return !this.game.givens[cell];
  }

  private describeSelected(): string {
    const cell = this.board.selected;
    const [digit, marks] = [this.game.grid[cell], digitsOf(this.game.progress.marks[cell] ?? 0)];
    if (digit) return `${cellName(cell)} is ${digit}.`;
    return `${cellName(cell)} ${marks.length ? `has marks ${marks.join(" ")}` : "is empty"}.`;
  }

  private report(text: string): void {
    this.save();
    const { grid } = this.game;
    const clashes = this.engine.clashes(grid).length;
    if (clashes) this.tell({ text: `${text} Now ${clashes} cells clash.`, isError: true });
    else this.tell(grid.every(Boolean) ? { heading: "Solved", text } : { text });
  }

  private save(): void {
    element("unsaved").hidden = saveGame(this.game);
  }

  private rate(): void {
    const about = element("about");
    const clues = `${this.game.givens.filter(Boolean).length} clues`;
    this.ratings.cancel();
    about.textContent = this.game.isDraft ? "An empty grid" : clues;
    if (this.game.isDraft) return;
    const show = (words: string): void => {
      about.textContent = `${words} · ${clues}`;
    };
    this.ratings.run(
      "rate",
      this.game.givens,
      (rated) => {
        show(ratingInWords(rated));
      },
      show,
    );
  }

  private draw(): void {
    const { game, step, mistake } = this;
    const grid = step?.grid ?? game.grid;
    const stepMarks = step && (step.rating > HARDEST_WITHOUT_MARKS ? step.marks : blankGrid());
    const marks = stepMarks ?? game.progress.marks;
    this.board.draw({
      givens: game.givens,
      grid,
      marks,
      clashes: this.engine.clashes(grid),
      step,
      mistake,
    });
    element("side").classList.toggle("coaching", Boolean(step ?? mistake));
    element("helpers").hidden = game.isDraft;
    element("start").hidden = !game.isDraft;
    setAvailable("undo", game.progress.undo.length > 0);
    setAvailable("redo", game.progress.redo.length > 0);
  }
}
