import { button, element, link } from "./dom.js";

const SELECT = 3;
const STYLES = ["", "primary", "secondary", "success", "danger"];

/**
 * @param {Control} control
 * @param {string} message
 * @param {Viewer} viewer
 */
export function drawControl(control, message, viewer) {
  /** @param {string[]} [values] */
  const press = (values) => viewer.act({ do: "press", message, customId: control.custom_id ?? "", values });
  if (control.type === SELECT) return drawMenu(control, press);
  if (control.url) return link(control.url, labelOf(control));
  const pressable = button(STYLES[control.style ?? 2] ?? "", () => press(), labelOf(control));
  pressable.disabled = Boolean(control.disabled);
  return pressable;
}

/** @param {{label?: string, emoji?: {name?: string}}} item */
function labelOf({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

/**
 * Not a native select: that would submit at each arrow key.
 * @param {Control} menu
 * @param {(values: string[]) => void} submit
 */
function drawMenu({ options = [], placeholder, disabled, min_values = 1, max_values = 1 }, submit) {
  const defaults = options.filter((option) => option.default);
  const chosen = new Set(defaults.map(({ value }) => value));
  const list = element("div", { className: "options", hidden: true });
  const face = button(
    "",
    () => setOpen(Boolean(list.hidden)),
    defaults.map(labelOf).join(", ") || placeholder || "Select",
  );
  Object.assign(face, { disabled: Boolean(disabled), ariaExpanded: "false" });
  face.classList.toggle("chosen", defaults.length > 0);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    list.hidden = !isOpen;
    face.ariaExpanded = String(isOpen);
    (isOpen ? items[0] : face)?.focus();
    if (isOpen) list.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} values */
  function finish(values) {
    setOpen(false);
    submit(values);
  }

  const done = button("done", () => finish([...chosen]), "Done");
  const checkCount = () => {
    done.disabled = chosen.size < min_values || chosen.size > max_values;
  };
  const items = options.map((option) => {
    const toggle = () => {
      if (!chosen.delete(option.value)) chosen.add(option.value);
      item.ariaPressed = String(chosen.has(option.value));
      checkCount();
    };
    const pick = max_values > 1 ? toggle : () => finish([option.value]);
    const item = button(
      "",
      pick,
      labelOf(option),
      option.description && element("small", {}, option.description),
    );
    if (max_values > 1) item.ariaPressed = String(chosen.has(option.value));
    return item;
  });
  if (max_values > 1) items.push(done);
  checkCount();
  list.append(...items);

  list.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") setOpen(false);
    if (!step) return;
    event.preventDefault();
    items.at((items.findIndex((item) => item.matches(":focus")) + step) % items.length)?.focus();
  };
  return element("div", { className: "menu" }, face, list);
}
