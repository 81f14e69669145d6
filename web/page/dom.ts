export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function makeButton(text: string, action: () => void): HTMLButtonElement {
  const button = make("button", "", text);
  button.addEventListener("click", action);
  return button;
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", action);
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setAvailable(id: string, available: boolean): void {
  element(id).setAttribute("aria-disabled", String(!available));
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
