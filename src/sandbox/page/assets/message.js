import { drawControl } from "./controls.js";
import { button, element } from "./dom.js";
import { Markdown, time } from "./markdown.js";

/**
 * @param {ChatMessage} message
 * @param {Viewer} viewer
 */
export function drawMessage(message, viewer) {
  const { names } = viewer.surroundings;
  const { invoked, files } = message;
  const markdown = new Markdown(viewer);
  const author = names[message.author] ?? "";
  const inEmbeds = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);

  const header = element(
    "header",
    {},
    element("span", { className: "avatar", ariaHidden: "true" }, message.isFromBot ? "⚓" : [...author][0]),
    viewer.offerApps(element("b", {}, author), message.author),
    message.isFromBot && element("span", { className: "app" }, "APP"),
    time(message.sentAt, "t"),
    message.isEdited && element("span", { className: "edited" }, "(edited)"),
  );
  const root = element(
    "article",
    { className: "message" },
    invoked && element("div", { className: "aside" }, `${names[invoked.by]} used /${invoked.command}`),
    message.followsAPrivateOne && element("div", { className: "aside" }, "Original message was deleted"),
    header,
    message.isLoading
      ? element("div", { className: "aside" }, `${author} is thinking…`)
      : markdown.blocks(message.content),
    ...files.filter((file) => !inEmbeds.includes(`attachment://${file.name}`)).map(drawFile),
    ...message.embeds.map((embed) => drawEmbed(embed, files, markdown)),
    ...message.rows.map(({ components }) =>
      element(
        "div",
        { className: "row" },
        ...components.map((control) => drawControl(control, message.id, viewer)),
      ),
    ),
  );
  if (message.isEphemeral) {
    const dismiss = button("dismiss", () => viewer.dismiss(message.id), "Dismiss");
    root.append(element("div", { className: "aside" }, "Only you can see this · ", dismiss));
  }
  root.classList.toggle("from-bot", message.isFromBot);
  root.classList.toggle("ephemeral", message.isEphemeral);
  root.classList.toggle("pinged", message.pingsMe);
  return root;
}

/** @param {ChatFile} file */
function drawFile({ url, name, description, isPicture }) {
  return isPicture
    ? element("a", { href: url, target: "_blank" }, element("img", { src: url, alt: description || name }))
    : element("a", { className: "file", href: url, download: name }, name);
}

/**
 * A picture from the web is left out: the sandbox fetches nothing.
 * @param {Embed} embed
 * @param {ChatFile[]} files
 * @param {Markdown} markdown
 */
function drawEmbed(embed, files, markdown) {
  /**
   * @param {string} className
   * @param {{url: string} | undefined} source
   */
  const picture = (className, source) => {
    const file = files.find(({ name }) => source?.url === `attachment://${name}`);
    return file && element("div", { className }, drawFile(file));
  };
  const root = element(
    "div",
    { className: "embed" },
    picture("thumbnail", embed.thumbnail),
    embed.author && element("div", {}, embed.author.name),
    embed.title && element("b", { className: "title" }, ...markdown.inline(embed.title)),
    embed.description && markdown.blocks(embed.description),
    ...(embed.fields ?? []).map(({ name, value, inline }) => {
      const className = inline ? "field inline" : "field";
      return element(
        "div",
        { className },
        element("b", {}, ...markdown.inline(name)),
        markdown.blocks(value),
      );
    }),
    picture("image", embed.image),
    embed.footer && element("div", { className: "aside" }, embed.footer.text),
  );
  if (embed.color) root.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return root;
}
