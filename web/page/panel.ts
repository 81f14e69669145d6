/** The one place where the page speaks. Screen readers announce whatever it shows. */
import { byId, element } from "./dom.js";

const BUTTONS = ["previous", "next", "apply", "close", "cancel"] as const;

export interface Message {
  text: string;
  heading?: string;
  isError?: boolean;
  link?: string;
  /** The buttons to show, and what they do. */
  actions?: Partial<Record<(typeof BUTTONS)[number], () => void>>;
}

export class Panel {
  /** `refocus` takes the keyboard's focus from a button that has gone. */
  constructor(private readonly refocus: () => void) {}

  show({ text, heading = "", isError = false, link = "", actions = {} }: Message): void {
    const focused = document.activeElement;
    Object.assign(element("heading"), { textContent: heading, hidden: !heading });
    Object.assign(element("message"), { textContent: text, className: isError ? "error" : "" });
    Object.assign(byId("link", HTMLInputElement), { value: link, hidden: !link });
    element("words").scrollTop = 0;
    for (const id of BUTTONS)
      Object.assign(element(id), { hidden: !actions[id], onclick: actions[id] ?? null });
    if (focused instanceof HTMLElement && focused.hidden) this.refocus();
  }
}
