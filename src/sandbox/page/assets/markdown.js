import { button, element, link } from "./dom.js";

/** Discord draws about this many emoji and markup elements in a message, and drops the rest. */
const BUDGET = 199;
/** A message of nothing but this many emoji or fewer is drawn large. */
const JUMBO = 27;

const EMOJI =
  /\p{Regional_Indicator}{1,2}|[#*0-9]\uFE0F?\u20E3|(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)\p{Emoji_Modifier}?\uFE0F?(?:\u200D\p{Extended_Pictographic}\uFE0F?)*/u;

/** @typedef {(found: string[], page: Markdown) => Node} Draw */

/**
 * @param {"strong" | "em" | "u" | "s"} tag
 * @returns {Draw}
 */
function styled(tag) {
  return ([, inner = ""], page) => element(tag, {}, ...page.inline(inner));
}

/** @type {[RegExp, Draw][]} */
const RULES = [
  [EMOJI, ([text = ""]) => emoji(text)],
  [/(``?)(.+?)\1/s, ([, , code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/s, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/s, styled("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)\*(?!\*)/s, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/s, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/s, styled("s")],
  [/\|\|(.+?)\|\|/s, ([, inner = ""], page) => spoiler(page.inline(inner))],
  [/<@!?(\d+)>/, ([, id = ""], page) => person(id, page.viewer)],
  [/<@&(\d+)>/, ([, id = ""], page) => mention(`@${page.viewer.surroundings.names[id] ?? "unknown-role"}`)],
  [/@(?:everyone|here)/, ([text = ""]) => mention(text)],
  [/<#(\d+)>/, ([, id = ""], page) => channelLink(id, page.viewer)],
  [/<(\/[^:>]+):\d+>/, ([, name = ""], page) => button("mention", () => page.viewer.draft(`${name} `), name)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, ([, seconds, style = "f"]) => time(Number(seconds), style)],
  [/<a?(:\w+:)\d+>/, ([, name]) => element("span", {}, name)],
  [
    /\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/,
    ([, text = "", url = ""], page) => link(url, ...page.inline(text)),
  ],
  [/<(https?:\/\/[^\s>]+)>/, ([, url = ""]) => link(url, url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/, ([url = ""]) => link(url, url)],
];
const STICKY_RULES = RULES.map(([rule, draw]) => ({ rule: new RegExp(rule, `${rule.flags}y`), draw }));

/** Draws the texts of one message, which share its budget. */
export class Markdown {
  #left = BUDGET;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** @param {string} text */
  blocks(text) {
    const root = element("div", { className: "prose" });
    // Splitting on a pattern with one group leaves the code at the odd places.
    for (const [index, part] of text.split(/\n?```(?:\w*\n)?(.*?)\n?```\n?/s).entries()) {
      const lines = index % 2 === 0 && part ? part.split("\n") : [];
      if (index % 2 === 1 && this.#spend()) root.append(element("pre", {}, part));
      for (const line of lines) {
        if (this.#left >= 0) root.append(this.#line(line));
      }
    }
    const count = root.querySelectorAll(".emoji").length;
    root.classList.toggle("jumbo", count <= JUMBO && !text.replace(new RegExp(EMOJI, "gu"), "").trim());
    return root;
  }

  /**
   * @param {string} text
   * @returns {(Node | string)[]}
   */
  inline(text) {
    /** @type {(Node | string)[]} */
    const nodes = [];
    let plain = "";
    let at = 0;
    while (at < text.length && this.#left >= 0) {
      const isEscape = /^\\[^\p{L}\p{N}\s]/u.test(text.slice(at, at + 2));
      const markup = isEscape ? null : markupAt(text, at);
      if (markup) {
        nodes.push(plain, this.#spend() ? markup.draw(markup.found, this) : "");
        plain = "";
        at += markup.found[0].length;
      } else {
        at += isEscape ? 1 : 0;
        const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
        plain += character;
        at += character.length;
      }
    }
    return [...nodes, plain].filter(Boolean);
  }

  /** @param {string} line */
  #line(line) {
    const [, marker, rest = ""] = /^(-#|#{1,3}|>|[-*]|\d+\.) +(.+)$/.exec(line) ?? [];
    if (!marker || !this.#spend()) return element("div", { className: "line" }, ...this.inline(line));
    if (marker.startsWith("#"))
      return element("div", { className: `h${marker.length}` }, ...this.inline(rest));
    if (marker === "-#") return element("div", { className: "subtext" }, ...this.inline(rest));
    if (marker === ">") return element("blockquote", {}, ...this.inline(rest));
    const bullet = element("span", {}, marker.length > 1 ? marker : "•");
    return element("div", { className: "item" }, bullet, element("div", {}, ...this.inline(rest)));
  }

  #spend() {
    return this.#left-- > 0;
  }
}

/**
 * @param {string} text
 * @param {number} at
 */
function markupAt(text, at) {
  for (const { rule, draw } of STICKY_RULES) {
    rule.lastIndex = at;
    const found = rule.exec(text);
    if (found) return { found, draw };
  }
  return null;
}

/**
 * Every emoji gets one square, as on Discord. Letters and digits are drawn by the page, because
 * many systems' fonts have no picture for them.
 * @param {string} text
 */
function emoji(text) {
  const code = text.codePointAt(0) ?? 0;
  const letter = /^\p{Regional_Indicator}$/u.test(text) && String.fromCharCode(code - 0x1f1e6 + 65);
  const key = letter || (text === "🔟" && "10") || (text.endsWith("\u20E3") && text[0]);
  return key
    ? element("span", { className: "emoji" }, element("span", { className: "key" }, key))
    : element("span", { className: "emoji" }, text);
}

/** @param {string} text */
function mention(text) {
  return element("span", { className: "mention" }, text);
}

/**
 * @param {string} id
 * @param {Viewer} viewer
 */
function person(id, viewer) {
  return viewer.offerApps(mention(`@${viewer.surroundings.names[id] ?? "unknown-user"}`), id);
}

/**
 * @param {string} id
 * @param {Viewer} viewer
 */
function channelLink(id, viewer) {
  const channel = viewer.surroundings.channels.find((each) => each.id === id);
  return channel ? button("mention", () => viewer.showChannel(id), `#${channel.name}`) : mention("#unknown");
}

/** @param {(Node | string)[]} inner */
function spoiler(inner) {
  const cover = button("spoiler", () => cover.classList.add("shown"), element("span", {}, ...inner));
  return cover;
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/**
 * @param {number} seconds
 * @param {string} style
 */
export function time(seconds, style) {
  const date = new Date(seconds * 1000);
  const text = style === "R" ? relative(date) : date.toLocaleString(undefined, TIME_STYLES[style]);
  return element("time", { dateTime: date.toISOString(), className: style === "R" ? "relative" : "" }, text);
}

const RELATIVE = new Intl.RelativeTimeFormat("en");

/** @param {Date} date */
function relative(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const span = Math.abs(seconds);
  if (span < 60) return RELATIVE.format(Math.round(seconds), "second");
  if (span < 45 * 60) return RELATIVE.format(Math.round(seconds / 60), "minute");
  if (span < 22 * 3600) return RELATIVE.format(Math.round(seconds / 3600), "hour");
  return RELATIVE.format(Math.round(seconds / 86400), "day");
}

export function refreshTimes() {
  for (const shown of document.querySelectorAll("time.relative")) {
    const text = relative(new Date(shown.getAttribute("datetime") ?? 0));
    // A screen reader would otherwise announce every tick, as the log is a live region.
    shown.ariaLive = "off";
    if (shown.textContent !== text) shown.textContent = text;
  }
}
