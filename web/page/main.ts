/** Starts the page, and connects its controls. */
import { formatLine, Ninefold, PuzzleError } from "../src/index.js";
import { App } from "./app.js";
import { connectChooser } from "./chooser.js";
import { explain, fillMarks, giveHint, solve } from "./coach.js";
import { byId, element, makeButton, messageOf, onClick } from "./dom.js";
import { DIGITS } from "./game.js";
import { loadProgram } from "./jobs.js";
import { connectKeyboard } from "./keyboard.js";
import { keyOf, lastPuzzle } from "./storage.js";

/** Returns why the text is no puzzle, if it is none. */
function tryToOpen(app: App, text: string, address: "pushState" | "replaceState"): string | null {
  try {
    app.open(text, address);
    return null;
  } catch (error) {
    if (error instanceof PuzzleError) return error.message;
    throw error;
  }
}

/** Opens the puzzle in the address, or else the last one played, or else a new one. */
function followAddress(app: App): void {
  const linked = new URLSearchParams(location.hash.slice(1)).get("p");
  const problem = linked === null ? null : tryToOpen(app, linked, "replaceState");
  if (linked !== null && !problem) return;
  if (tryToOpen(app, lastPuzzle() ?? "", "replaceState") && !problem) app.generate("easy");
  if (problem) app.tell({ text: `This link holds no puzzle: ${problem}.`, isError: true });
}

async function share(app: App): Promise<void> {
  const { game } = app;
  const link = new URL(`#p=${game.isDraft ? formatLine(game.grid) : game.line}`, location.href)
    .href;
  let text = "Link copied. It holds the puzzle, but not your moves.";
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    text = "Copy this link. It holds the puzzle, but not your moves.";
  }
  app.tell({ text, link });
  byId("link", HTMLInputElement).select();
}

function useDraft(app: App): void {
  const { game } = app;
  const clashes = app.engine.clashes(game.grid).length;
  if (clashes || !game.grid.some(Boolean)) {
    app.tell({
      text: clashes ? "Mend the clashes first." : "Enter some clues first.",
      isError: true,
    });
    return;
  }
  const line = formatLine(game.grid);
  // The next draft starts empty, but Undo there brings these clues back to be corrected.
  app.play(({ entries, marks }) => {
    entries.fill(0);
    marks.fill(0);
  });
  app.open(line);
  app.board.focus();
}

function connectButtons(app: App): void {
  element("pad").append(
    ...DIGITS.map((digit) =>
      makeButton(String(digit), () => {
        app.type(digit);
      }),
    ),
  );
  onClick("pencil", () => {
    app.togglePencil();
  });
  onClick("erase", () => {
    app.erase();
  });
  onClick("undo", () => {
    app.undo();
  });
  onClick("redo", () => {
    app.redo();
  });
  onClick("hint", () => {
    giveHint(app);
  });
  onClick("explain", () => {
    explain(app);
  });
  onClick("fill", () => {
    fillMarks(app);
  });
  onClick("solve", () => {
    solve(app);
  });
  onClick("start", () => {
    useDraft(app);
  });
  onClick("share", () => void share(app));
  for (const id of ["share", "new"]) byId(id, HTMLButtonElement).disabled = false;
}

function connectWindow(app: App): void {
  addEventListener("hashchange", () => {
    followAddress(app);
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === keyOf(app.game) && newValue !== null) app.reload();
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    if (byId("chooser", HTMLDialogElement).open) return;
    const problem = tryToOpen(app, clipboardData?.getData("text") ?? "", "pushState");
    if (problem) app.tell({ text: `That is not a puzzle: ${problem}.`, isError: true });
  });
}

try {
  const program = await loadProgram();
  // This engine does only what is instant: reading text, clashes and candidates.
  const app = new App(await Ninefold.from(program.module), program);
  for (const connect of [connectButtons, connectChooser, connectKeyboard, connectWindow])
    connect(app);
  followAddress(app);
} catch (error) {
  element("message").className = "error";
  element("message").textContent =
    `Ninefold could not start: ${messageOf(error)}. It needs a browser with WebAssembly SIMD.`;
}

// Without a service worker, as over plain HTTP, only reloading needs the network.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
