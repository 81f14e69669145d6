/** The dialog that makes, takes or resumes a puzzle. */
import { LEVELS } from "../src/index.js";
import type { App } from "./app.js";
import { byId, capitalised, element, make, makeButton, messageOf, onClick } from "./dom.js";
import { CELLS } from "./game.js";
import { deleteGame, savedGames } from "./storage.js";

export function connectChooser(app: App): void {
  const dialog = byId("chooser", HTMLDialogElement);
  const text = byId("text", HTMLTextAreaElement);

  function leave(): void {
    dialog.close();
    app.board.focus();
  }

  /** Text that is no puzzle stays in the box, to be mended. */
  function open(puzzle: string): void {
    try {
      app.open(puzzle);
      leave();
    } catch (error) {
      element("problem").textContent = `That is not a puzzle: ${messageOf(error)}.`;
    }
  }

  function listSavedGames(): void {
    const others = savedGames().filter(({ line }) => line !== app.game.line);
    element("saved-title").hidden = !others.length;
    element("saved").replaceChildren(
      ...others.map(({ line, savedAt, filled }) => {
        const when = new Date(savedAt).toLocaleString([], {
          dateStyle: "medium",
          timeStyle: "short",
        });
        const remove = makeButton("Delete", () => {
          if (!confirm(`Delete the game of ${when}?`)) return;
          deleteGame(line);
          listSavedGames();
          element("draft").focus();
        });
        remove.setAttribute("aria-label", `Delete the game of ${when}`);
        const item = make("li", "row");
        item.append(
          makeButton(`${filled} of ${CELLS} filled, ${when}`, () => {
            open(line);
          }),
          remove,
        );
        return item;
      }),
    );
  }

  element("levels").append(
    ...LEVELS.map((level) =>
      makeButton(capitalised(level), () => {
        leave();
        app.generate(level);
      }),
    ),
  );
  onClick("play", () => {
    open(text.value);
  });
  onClick("draft", () => {
    open(".".repeat(CELLS));
  });
  onClick("new", () => {
    element("problem").textContent = "";
    listSavedGames();
    dialog.showModal();
  });
}
