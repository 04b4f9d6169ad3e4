import { Composer } from "./composer.js";
import { button, element } from "./dom.js";
import { drawMessage } from "./message.js";
import { openModal } from "./modal.js";

/**
 * @typedef {object} Room One channel, as this person has it open.
 * @property {HTMLElement} log
 * @property {HTMLButtonElement} tab
 * @property {HTMLElement} badge
 * @property {Map<string, boolean>} unread Whether each unread message notified them.
 *
 * @typedef {object} Listener
 * @property {(count: number) => void} onPings
 * @property {() => void} onSent
 * @property {() => void} onOffline
 */

const THREADS_LISTED = 2;
const SIGNS = { text: "# ", thread: "↳ ", dm: "", friends: "@ " };

/**
 * One person's client. It is told only what that person could see on Discord.
 * @implements {Viewer}
 */
export class Pane {
  /** @type {Surroundings} */
  surroundings = { dmsOpen: true, names: {}, channels: [], commands: [], modal: null };
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  /** @type {Set<string>} */
  #dismissed = new Set();
  /** @type {HTMLDialogElement | null} */
  #modal = null;
  #current = "";
  /** The last thread in which they were pinged. */
  #ownThread = "";
  #tabs;
  #logs = element("div", { className: "logs" });
  #dms = element("input", { type: "checkbox", role: "switch" });
  #problem = element("p", { className: "problem", role: "alert" });
  #composer;
  #path;
  #listener;

  /**
   * @param {string} name
   * @param {string} role
   * @param {Listener} listener
   */
  constructor(name, role, listener) {
    this.#path = `/people/${name.toLowerCase()}`;
    this.#listener = listener;
    this.#tabs = element("nav", { className: "channels", ariaLabel: `${name}'s channels` });
    this.#composer = new Composer(name, {
      send: (text) => this.#send(text),
      complete: (text) => this.#request({ do: "complete", channel: this.#current, text }),
      commands: () => {
        const offered = this.surroundings.channels.find(({ id }) => id === this.#current)?.commands;
        return this.surroundings.commands.filter((command) => offered?.includes(command.name));
      },
    });
    this.#dms.onchange = () => this.act({ do: "setDms", open: this.#dms.checked });
    const heading = element("h2", {}, name, " ", element("small", {}, role));
    const header = element("header", {}, heading, element("label", {}, this.#dms, "DMs open"));
    this.root = element("section", { className: "pane", id: name.toLowerCase(), ariaLabel: name });
    this.root.append(header, this.#tabs, this.#logs, this.#problem, this.#composer.root);

    const feed = new WebSocket(`ws://${location.host}${this.#path}/feed`);
    feed.onmessage = (event) => this.#apply(JSON.parse(event.data));
    feed.onclose = listener.onOffline;
  }

  /** @param {Action} action */
  async act(action) {
    this.#problem.textContent = "";
    const outcome = await this.#request(action);
    if (outcome.error) this.#problem.textContent = outcome.error;
    return outcome;
  }

  /** @param {string} id */
  showChannel(id) {
    const channel = this.surroundings.channels.find((each) => each.id === id);
    if (!channel) return;
    this.#current = id;
    for (const [each, { log, tab }] of this.#rooms) {
      log.hidden = each !== id;
      tab.ariaCurrent = String(each === id);
    }
    this.#problem.textContent = "";
    this.#composer.moveTo(
      `${channel.kind === "dm" || channel.kind === "friends" ? "@" : "#"}${channel.name}`,
    );
    this.markRead();
  }

  /** @param {string} text */
  draft(text) {
    this.#composer.draft(text);
  }

  /**
   * Makes a right click on a person's name list the commands for them.
   * @param {HTMLElement} name
   * @param {string} person
   */
  offerApps(name, person) {
    name.oncontextmenu = (event) => {
      event.preventDefault();
      const channel = this.#current;
      const commands = this.surroundings.channels.find(({ id }) => id === channel)?.onPeople ?? [];
      const items = commands.map((command) =>
        button("app-command", () => this.act({ do: "runOn", channel, command, person }), command),
      );
      const menu = element("div", { className: "apps", popover: "auto" }, "Apps", ...items);
      menu.onclick = () => menu.remove();
      menu.ontoggle = () => menu.matches(":popover-open") || menu.remove();
      Object.assign(menu.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      this.root.append(menu);
      menu.showPopover();
    };
    return name;
  }

  /** @param {string} message */
  dismiss(message) {
    this.#dismissed.add(message);
    this.#remove(message);
  }

  markRead() {
    if (this.root.offsetParent) this.#rooms.get(this.#current)?.unread.clear();
    let total = 0;
    const threads = this.surroundings.channels.filter(({ kind }) => kind === "thread").map(({ id }) => id);
    for (const [id, { tab, badge, unread }] of this.#rooms) {
      const pings = [...unread.values()].filter(Boolean).length;
      // A tournament has more threads than a phone has room for. The others are reached by their links.
      const isListed = pings > 0 || id === this.#current || id === this.#ownThread;
      tab.hidden = threads.length > THREADS_LISTED && threads.includes(id) && !isListed;
      badge.textContent = pings ? String(pings) : "";
      tab.classList.toggle("unread", unread.size > 0);
      total += pings;
    }
    this.#listener.onPings(total);
  }

  /** @param {string} text */
  async #send(text) {
    const { error } = await this.act({ do: "send", channel: this.#current, text });
    if (!error) {
      this.#rooms.get(this.#current)?.log.scrollTo(0, 0);
      this.#listener.onSent();
    }
    return !error;
  }

  /**
   * @param {Action} action
   * @returns {Promise<Outcome>}
   */
  async #request(action) {
    const options = { method: "POST", headers: { "content-type": "application/json" } };
    try {
      const response = await fetch(`${this.#path}/actions`, { ...options, body: JSON.stringify(action) });
      return response.ok
        ? await response.json()
        : { error: "That is too much to send. Try something shorter." };
    } catch {
      return { error: "The sandbox has stopped." };
    }
  }

  /** @param {Update} update */
  #apply({ surroundings, changed, deleted }) {
    const isFirst = this.#rooms.size === 0;
    this.surroundings = surroundings;
    this.#dms.checked = surroundings.dmsOpen;
    for (const channel of surroundings.channels) {
      if (!this.#rooms.has(channel.id)) this.#addRoom(channel);
    }
    if (isFirst) this.showChannel(surroundings.channels[0]?.id ?? "");
    for (const message of changed) this.#show(message, isFirst);
    for (const id of deleted) this.#remove(id);
    this.markRead();

    if (surroundings.modal && !this.#modal) {
      this.#modal = openModal(surroundings.modal, this.root, (values) =>
        this.act({ do: "submitModal", values }),
      );
    } else if (!surroundings.modal) {
      this.#modal?.remove();
      this.#modal = null;
    }
  }

  /** @param {Channel} channel */
  #addRoom({ id, name, kind }) {
    const label = kind === "dm" ? "DM" : SIGNS[kind] + name;
    const badge = element("span", { className: "badge" });
    const tab = button(kind, () => this.showChannel(id), label, badge);
    const start = `The start of #${name}. Type / for the commands.`;
    const friends = "Ane and Ben's own DM. The bot is not in it, but Ane has the app on her account.";
    const empty = { text: start, thread: start, dm: `Your DM with ${name}.`, friends }[kind];
    const list = element("div", {}, element("p", { className: "start" }, empty));
    const log = element("div", { className: "log", role: "log", ariaLabel: label, hidden: true }, list);
    this.#rooms.set(id, { log, tab, badge, unread: new Map() });
    this.#tabs.append(tab);
    this.#logs.append(log);
  }

  /**
   * @param {ChatMessage} message
   * @param {boolean} isHistory
   */
  #show(message, isHistory) {
    const room = this.#rooms.get(message.channel);
    if (!room || this.#dismissed.has(message.id)) return;
    const old = this.#drawn.get(message.id);
    const fresh = drawMessage(message, this);
    this.#drawn.set(message.id, fresh);
    if (old) {
      this.#replace(old, fresh);
      return;
    }
    room.log.firstElementChild?.append(fresh);
    if (message.pingsMe && room.tab.classList.contains("thread")) this.#ownThread = message.channel;
    if (!isHistory) room.unread.set(message.id, message.pingsMe || room.tab.classList.contains("dm"));
  }

  /** @param {string} id */
  #remove(id) {
    const old = this.#drawn.get(id);
    if (old) this.#replace(old, null);
    this.#drawn.delete(id);
    for (const { unread } of this.#rooms.values()) unread.delete(id);
  }

  /**
   * Keeps the keyboard's place: on the same control, else the next one to use, else the composer.
   * @param {HTMLElement} old
   * @param {HTMLElement | null} fresh
   */
  #replace(old, fresh) {
    const focused = old.querySelector(":focus-visible");
    if (fresh) old.replaceWith(fresh);
    else old.remove();
    if (!focused) return;
    const controls = [...(fresh?.querySelectorAll("button") ?? [])].filter(
      (control) => control.matches(".row > button, .menu > button") && !control.disabled,
    );
    const next = focused.matches(".menu *")
      ? controls.findLast((control) => control.matches(".menu *"))
      : controls.find((control) => control.textContent === focused.textContent);
    const target = next ?? controls[0];
    if (target) target.focus({ preventScroll: true });
    else this.#composer.focus();
  }
}
