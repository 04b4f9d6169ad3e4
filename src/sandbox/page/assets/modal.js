import { button, element } from "./dom.js";

const PARAGRAPH = 2;

/**
 * @param {Modal} modal
 * @param {HTMLElement} parent
 * @param {(values?: string[]) => void} finish Gets no values if the form is cancelled.
 */
export function openModal(modal, parent, finish) {
  const fields = modal.components.map((part) => {
    const asked = part.component ?? part.components?.[0] ?? {};
    const input = element(asked.style === PARAGRAPH ? "textarea" : "input", {
      placeholder: asked.placeholder ?? "",
      value: asked.value ?? "",
      required: asked.required ?? true,
      minLength: asked.min_length ?? 0,
      maxLength: asked.max_length ?? 4000,
    });
    return { input, label: element("label", {}, part.label ?? asked.label, input) };
  });
  const cancel = button("secondary", () => dialog.close(), "Cancel");
  const submit = element("button", { className: "primary", value: "submit" }, "Submit");
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, modal.title),
    ...fields.map(({ label }) => label),
    element("div", { className: "row" }, cancel, submit),
  );
  const dialog = element("dialog", { ariaLabel: modal.title }, form);
  dialog.onclose = () => finish(dialog.returnValue ? fields.map(({ input }) => input.value) : undefined);
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
