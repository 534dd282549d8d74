// Whose a key is.

/** Whether an event comes from a field, whose keys and pastes are its own. */
export const isTyping = (event: Event): boolean =>
  (event.composedPath()[0] as Element).matches?.("textarea, input[type=text], input[type=number]");

export const isInDialog = (event: Event): boolean =>
  event.composedPath().some((node) => node instanceof HTMLDialogElement);

/** Whether it is the browser's or the system's. */
export const isShortcut = ({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey || ctrlKey || metaKey;
