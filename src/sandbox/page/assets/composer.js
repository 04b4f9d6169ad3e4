import { element } from "./dom.js";

/**
 * @typedef {object} Chat
 * @property {(text: string) => Promise<boolean>} send
 * @property {(text: string) => Promise<Outcome>} complete
 * @property {() => Command[]} commands
 *
 * @typedef {object} Suggestion
 * @property {string} name
 * @property {string} [detail]
 * @property {string} line The whole line, if this is taken.
 */

const SUBCOMMAND = 1;

/** The message box, which offers the bot's commands, their options and their choices. */
export class Composer {
  #input;
  #list;
  #chat;
  /** @type {Suggestion[]} */
  #suggestions = [];
  #highlighted = -1;
  /** Counts changes, so that a slow answer cannot replace a newer one. */
  #edition = 0;

  /**
   * @param {string} name
   * @param {Chat} chat
   */
  constructor(name, chat) {
    this.#chat = chat;
    this.#list = element("ul", { id: `${name}-suggestions`, role: "listbox", ariaLabel: "Suggestions" });
    this.#list.tabIndex = -1;
    this.#input = element("textarea", {
      rows: 1,
      role: "combobox",
      ariaLabel: `Message as ${name}`,
      ariaAutoComplete: "list",
      autocapitalize: "none",
      spellcheck: false,
      enterKeyHint: "send",
      oninput: () => this.#suggest(),
      onkeydown: (event) => this.#onKey(event),
      onblur: () => this.#close(),
    });
    this.#input.setAttribute("aria-controls", this.#list.id);
    this.root = element(
      "form",
      { className: "composer" },
      this.#list,
      this.#input,
      element("button", {}, "Send"),
    );
    this.root.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    // A click on a suggestion must not take the focus, which would close the list first.
    this.#list.onmousedown = (event) => event.preventDefault();
    this.#close();
  }

  /** @param {string} place */
  moveTo(place) {
    this.#input.placeholder = `Message ${place}`;
  }

  /** @param {string} text */
  draft(text) {
    this.#input.value = text;
    this.focus();
    this.#suggest();
  }

  focus() {
    this.#input.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.shiftKey) return;
    const count = this.#suggestions.length;
    const highlighted = this.#suggestions[this.#highlighted];
    const first = this.#suggestions[0];
    if (event.key === "Enter") {
      if (highlighted) this.draft(highlighted.line);
      else this.#send();
    } else if (event.key === "Tab" && first) {
      this.draft((highlighted ?? first).line);
    } else if (event.key === "ArrowDown" && count) {
      this.#show(this.#suggestions, (this.#highlighted + 1) % count);
    } else if (event.key === "ArrowUp" && count) {
      this.#show(this.#suggestions, (Math.max(this.#highlighted, 0) + count - 1) % count);
    } else if (event.key === "Escape") {
      this.#close();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** What could not be sent comes back, to be put right. */
  async #send() {
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = "";
    this.#close();
    if (!(await this.#chat.send(text)) && !this.#input.value) this.#input.value = text;
  }

  async #suggest() {
    const line = this.#input.value;
    if (!line.startsWith("/")) return this.#close();
    const typedSoFar = line.slice(1).toLowerCase();
    const commands = this.#chat.commands().flatMap(runnable);
    const command = commands.find(({ name }) =>
      `${typedSoFar.replaceAll(/\s/g, " ")} `.startsWith(`${name} `),
    );
    const rest = command ? line.slice(1 + command.name.length) : "";
    const edition = ++this.#edition;
    if (!rest || !command) {
      const matching = commands.filter((each) => each.name.startsWith(typedSoFar));
      const listed = matching.map((each) => ({
        name: `/${each.name}`,
        detail: each.description,
        line: `/${each.name} `,
      }));
      // Enter finishes a half-typed name, and sends a whole one.
      return this.#show(listed, command ? -1 : 0);
    }
    // The list on show is for an older line, so until the answer comes Enter sends what is typed.
    this.#show(this.#suggestions, -1);
    const { typed = "", choices = [] } = await this.#chat.complete(line);
    if (edition !== this.#edition) return;
    const stem = line.slice(0, line.length - typed.length);
    const values = choices
      .filter(({ value }) => value !== typed.trim())
      .map(({ name, value }) => ({ name, line: `${stem}${value} ` }));
    this.#show([...values, ...unusedOptions(command, line, rest)], -1);
  }

  #close() {
    this.#edition++;
    this.#show([], -1);
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} highlighted
   */
  #show(suggestions, highlighted) {
    this.#suggestions = suggestions;
    this.#highlighted = highlighted;
    const items = suggestions.map(({ name, detail, line }, index) => {
      const id = `${this.#list.id}-${index}`;
      const state = { id, role: "option", ariaSelected: String(index === highlighted) };
      const note = detail && element("small", {}, detail);
      return element("li", { ...state, onclick: () => this.draft(line) }, element("b", {}, name), " ", note);
    });
    this.#list.replaceChildren(...items);
    this.#list.hidden = items.length === 0;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#input.setAttribute("aria-activedescendant", items[highlighted]?.id ?? "");
    items[highlighted]?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A command's subcommands, each under its whole name, or else the command itself.
 * @param {Command} command
 * @returns {Command[]}
 */
function runnable(command) {
  const subcommands = (command.options ?? []).filter(({ type }) => type === SUBCOMMAND);
  if (subcommands.length === 0) return [command];
  return subcommands.map((each) => ({ ...each, name: `${command.name} ${each.name}` }));
}

/**
 * The options not given yet whose names begin with the word being typed.
 * @param {Command} command
 * @param {string} line
 * @param {string} rest The line after the command's name.
 * @returns {Suggestion[]}
 */
function unusedOptions(command, line, rest) {
  const word = /\S*$/.exec(rest)?.[0] ?? "";
  const stem = line.slice(0, line.length - word.length);
  return (command.options ?? [])
    .filter(({ name }) => !rest.includes(` ${name}:`))
    .filter(({ name, required }, index) => name.startsWith(word) && !(index === 0 && required))
    .map(({ name, description }) => ({ name: `${name}:`, detail: description, line: `${stem}${name}:` }));
}
