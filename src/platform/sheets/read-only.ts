// Core disables a viewer's form controls, but not links. So whatever a sheet does not allow is stopped here, and a
// new control is barred to viewers until it is listed.

/** The `data-action`s that change nothing. */
export const LOOKING_ACTIONS: readonly string[] = [
  "tab",
  "openItem",
  "openEffect",
  "openLesson",
  "openPawn",
  "openFile",
  "openReport",
  "showAll",
  "rehearse",
];

/** The window's header is core's own. */
const CONTROLS = ".window-content [data-action]";

type Allows = (action: string) => boolean;

export function stopBarredClicks(frame: HTMLElement, allows: Allows): void {
  const stop = (event: Event) => {
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    if (control && !allows(control.dataset.action ?? "")) event.stopPropagation();
  };
  frame.addEventListener("click", stop, { capture: true });
}

/** A barred control is dimmed, and cannot be dragged to the hotbar. */
export function markBarredControls(frame: HTMLElement, allows: Allows): void {
  for (const control of frame.querySelectorAll<HTMLElement>(CONTROLS)) {
    if (!allows(control.dataset.action ?? "")) Object.assign(control, { ariaDisabled: "true", draggable: false });
  }
}
