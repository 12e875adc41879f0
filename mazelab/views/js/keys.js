// The player takes its own keys, and leaves every other to the notebook.

/** Does this element need plain keys for itself? */
const isTypedIn = (element) =>
  element.matches("textarea, input:not(.mz-slider), [contenteditable=true], [role=slider]");

/**
 * `actionFor(event)` gives what a key does, if anything, while the focus is within `scope()`.
 * It listens on the window, so as to hear of a key before the notebook does. Returns how to stop.
 */
export function listenForKeys(scope, actionFor) {
  const listener = (event) => {
    if (!scope().contains(event.target)) return;
    const action = actionFor(event, isTypedIn(event.target));
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  window.addEventListener("keydown", listener, true);
  return () => window.removeEventListener("keydown", listener, true);
}
