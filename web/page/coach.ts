/** Hints, explanations and solutions: asks the worker, and presents what it says. */
import type { Step, Verdict } from "../src/index.js";
import { verdictInWords } from "./app.js";
import type { App } from "./app.js";
import { element, setAvailable } from "./dom.js";
import { adoptMarks, followHint } from "./moves.js";

function refuse(app: App, verdict: Verdict): void {
  app.tell({ text: `${verdictInWords(verdict)}.`, isError: true });
}

export function giveHint(app: App): void {
  const { givens, grid, allowedMarks: marks } = app.game;
  const close = (): void => {
    app.dismiss();
  };
  app.work("Looking for a hint…", "hint", { givens, marks }, (hint) => {
    if (hint.step ?? hint.mistake) {
      const apply = (): void => {
        app.play((position) => {
          followHint(app.engine, position, hint);
        }, "Hint applied.");
      };
      app.tell(
        { heading: "Hint", text: hint.text, actions: { apply, close } },
        hint.step,
        hint.mistake,
      );
      element("apply").focus();
    } else if (hint.kind === "solved" && !grid.every(Boolean)) {
      const apply = (): void => {
        app.play((position) => {
          adoptMarks(position, marks);
        }, "Hint applied.");
      };
      app.tell({
        heading: "Hint",
        text: "Each blank has only one mark left.",
        actions: { apply, close },
      });
      element("apply").focus();
    } else {
      app.tell({ text: hint.text, isError: hint.kind === "none" });
    }
  });
}

function showStep(app: App, steps: Step[], index: number): void {
  const step = steps[index];
  if (!step) return;
  app.tell(
    {
      heading: `Step ${index + 1} of ${steps.length}`,
      text: step.text,
      actions: {
        previous: () => {
          showStep(app, steps, index - 1);
        },
        next: () => {
          showStep(app, steps, index + 1);
        },
        close: () => {
          app.dismiss();
        },
      },
    },
    step,
  );
  setAvailable("previous", index > 0);
  setAvailable("next", index < steps.length - 1);
}

/** Walks through the solution from the givens, and leaves the game as it is. */
export function explain(app: App): void {
  app.work("Working out the steps…", "explain", app.game.givens, ({ verdict, steps }) => {
    if (steps.length) {
      showStep(app, steps, 0);
      element("next").focus();
    } else if (verdict === "unique") {
      app.tell({ text: "Every cell is given." });
    } else {
      refuse(app, verdict);
    }
  });
}

export function solve(app: App): void {
  app.work("Solving…", "solve", app.game.givens, ({ verdict, solution }) => {
    if (solution === null) refuse(app, verdict);
    else
      app.play((position) => {
        position.entries = Array.from(solution, Number);
      }, "Undo takes it back.");
  });
}

export function fillMarks(app: App): void {
  const marks = app.engine.candidates(app.game.grid);
  app.play((position) => {
    position.marks = marks.map((allowed, cell) => (position.entries[cell] ? 0 : allowed));
  }, "Each blank now has a mark for every digit that fits.");
}
