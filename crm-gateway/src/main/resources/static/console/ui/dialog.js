// The one modal dialog. It is drawn outside the page, so no update to the page can take away what is being typed.
import { cell } from "../core/cell.js";
import { html, useLayoutEffect, useRef } from "../core/preact.js";
import { route } from "../core/route.js";
import { clearToast } from "./toast.js";

const open = cell(/** @type {{ content: View, key: number } | null} */ (null));
let opened = 0;

/** @param {View} content */
export function openDialog(content) {
  // An earlier "Done." must not be taken for this one's.
  clearToast();
  open.set({ content, key: ++opened });
}

export function closeDialog() {
  open.set(null);
}

route.watch(closeDialog);

export function Dialogs() {
  const dialog = open.use();
  useLayoutEffect(() => closeDialog, []);
  return dialog && html`<${Modal} key=${dialog.key}>${dialog.content}<//>`;
}

/** @param {{ children: View }} props */
function Modal({ children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it, and not only removing it, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  /** @param {Event} event */
  function onCancel(event) {
    if (event.cancelable && element.current?.querySelector("form[aria-busy=true]")) event.preventDefault();
    else closeDialog();
  }
  return html`<dialog ref=${element} aria-labelledby="dialog-title" onCancel=${onCancel}>${children}</dialog>`;
}
