import type { App } from "./app.js";
import { giveHint } from "./coach.js";
import { byId, element } from "./dom.js";

function cellAfter(key: string, cell: number): number | undefined {
  const column = cell % 9;
  const rowStart = cell - column;
  return {
    ArrowUp: (cell + 72) % 81,
    ArrowDown: (cell + 9) % 81,
    ArrowLeft: rowStart + ((column + 8) % 9),
    ArrowRight: rowStart + ((column + 1) % 9),
    Home: rowStart,
    End: rowStart + 8,
  }[key];
}

/** Returns whether the key meant anything. */
function pressOnGrid(app: App, { key, code, shiftKey }: KeyboardEvent): boolean {
  const target = cellAfter(key, app.board.selected);
  // Some layouts need Shift for a plain digit, so the character comes before the key's place.
  if (/^[1-9]$/.test(key)) app.type(Number(key));
  else if (shiftKey && /^Digit[1-9]$/.test(code)) app.type(Number(code.at(-1)), true);
  else if (target !== undefined) app.board.focus(target);
  else if (["Backspace", "Delete", "0", ".", " "].includes(key)) app.erase();
  else if (key.toLowerCase() === "p") app.togglePencil();
  else if (key.toLowerCase() === "h" && !app.game.isDraft) giveHint(app);
  else return false;
  // Clues are typed in reading order, like a line of text.
  if (app.game.isDraft && /^[0-9. ]$/.test(key)) app.board.focus((app.board.selected + 1) % 81);
  return true;
}

/** Digits reach the grid from anywhere, as after a click on a button. Other keys need its focus. */
function isForGrid({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  return element("board").contains(target as Node) || /^(Digit|Numpad)[1-9]$/.test(code);
}

export function connectKeyboard(app: App): void {
  document.addEventListener("keydown", (event) => {
    if (byId("chooser", HTMLDialogElement).open) return;
    const shortcut = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape") app.dismiss();
    else if (shortcut === "y" || (shortcut === "z" && event.shiftKey)) app.redo();
    else if (shortcut === "z") app.undo();
    else if (!isForGrid(event) || !pressOnGrid(app, event)) return;
    event.preventDefault();
  });
}
