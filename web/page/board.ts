/** Draws the grid, and names each cell for a screen reader. */
import type { Candidate, Step } from "../src/index.js";
import { element, make } from "./dom.js";
import { CELLS, DIGITS, digitsOf, markOf } from "./game.js";

export interface View {
  givens: number[];
  grid: number[];
  marks: number[];
  clashes: number[];
  step: Step | null;
  mistake: Candidate | null;
}

const rowOf = (cell: number): number => Math.floor(cell / 9);

/** Numbered as in a step. */
const unitsOf = (cell: number): number[] => [
  rowOf(cell),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];

const digitsAt = (cell: number, candidates: Candidate[] = []): number[] =>
  candidates.filter((candidate) => candidate.cell === cell).map(({ digit }) => digit);

export const cellName = (cell: number): string =>
  `Row ${rowOf(cell) + 1}, column ${(cell % 9) + 1}`;

function drawMarks(cell: number, { marks, step }: View): HTMLElement {
  const [removed, linked] = [digitsAt(cell, step?.removals), digitsAt(cell, step?.chain)];
  const drawn = make("div", "marks");
  drawn.ariaHidden = "true";
  drawn.append(
    ...DIGITS.map((digit) => {
      if (!((marks[cell] ?? 0) & markOf(digit))) return make("span");
      const role = removed.includes(digit) ? "removed" : linked.includes(digit) ? "linked" : "";
      return make("span", role, String(digit));
    }),
  );
  return drawn;
}

function describe(cell: number, view: View): string {
  const { step } = view;
  const [digit, marks] = [view.grid[cell], digitsOf(view.marks[cell] ?? 0)];
  const removed = digitsAt(cell, step?.removals);
  return [
    `${cellName(cell)}: ${digit ? String(digit) : "empty"}`,
    view.givens[cell] && "given",
    !digit && marks.length && `marks ${marks.join(" ")}`,
    view.clashes.includes(cell) && "clashes",
    view.mistake?.cell === cell && "mistake",
    step?.cells.includes(cell) && "in the pattern",
    step?.placement?.cell === cell && `place ${step.placement.digit}`,
    removed.length && `remove ${removed.join(" ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export class Board {
  selected = 0;
  private readonly cells = Array.from({ length: CELLS }, () => make("div"));

  constructor(onSelect: () => void) {
    for (let first = 0; first < CELLS; first += 9) {
      const row = make("div");
      row.setAttribute("role", "row");
      row.append(...this.cells.slice(first, first + 9));
      element("board").append(row);
    }
    for (const [cell, box] of this.cells.entries()) {
      box.setAttribute("role", "gridcell");
      // A screen reader can click a cell without focusing it, and the reverse.
      box.addEventListener("click", () => {
        box.focus();
      });
      box.addEventListener("focus", () => {
        if (this.selected === cell) return;
        this.selected = cell;
        onSelect();
      });
    }
  }

  focus(cell = this.selected): void {
    this.cells[cell]?.focus();
  }

  draw(view: View): void {
    const { step, grid } = view;
    const { selected } = this;
    for (const [cell, box] of this.cells.entries()) {
      const placed = step?.placement?.cell === cell ? step.placement.digit : 0;
      const digit = placed || grid[cell];
      const isIn = (units: number[]): boolean => unitsOf(cell).some((unit) => units.includes(unit));
      const classes = {
        cell: true,
        given: view.givens[cell],
        near: !step && isIn(unitsOf(selected)),
        alike: !step && digit && digit === grid[selected],
        unit: step && isIn(step.units),
        pattern: step?.cells.includes(cell),
        placed,
        clash: view.clashes.includes(cell),
        mistake: view.mistake?.cell === cell,
      };
      box.className = Object.entries(classes)
        .filter(([, on]) => on)
        .map(([name]) => name)
        .join(" ");
      box.tabIndex = cell === selected ? 0 : -1;
      box.setAttribute("aria-selected", String(!step && cell === selected));
      box.setAttribute("aria-readonly", String(Boolean(view.givens[cell])));
      box.setAttribute("aria-label", describe(cell, view));
      box.replaceChildren(digit ? String(digit) : view.marks[cell] ? drawMarks(cell, view) : "");
    }
  }
}
