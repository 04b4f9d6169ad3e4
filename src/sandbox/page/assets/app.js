import { button, byId, element } from "./dom.js";
import { refreshTimes } from "./markdown.js";
import { Pane } from "./pane.js";

const PEOPLE = [
  { name: "Ane", role: "player" },
  { name: "Ben", role: "player" },
  { name: "Cleo", role: "spectator, moderator" },
];

const seats = PEOPLE.map(({ name, role }) => {
  const badge = element("span", { className: "badge" });
  const pane = new Pane(name, role, {
    onPings: (count) => {
      badge.textContent = count ? String(count) : "";
    },
    onSent: foldGuideOnPhones,
    onOffline: () => {
      byId("offline").hidden = false;
    },
  });
  const tab = button("", () => select(pane), name, badge);
  byId("people").append(tab);
  byId("panes").append(pane.root);
  return { pane, tab };
});

/**
 * Only a phone shows one person at a time.
 * @param {Pane} chosen
 */
function select(chosen) {
  for (const { pane, tab } of seats) {
    pane.root.classList.toggle("selected", pane === chosen);
    tab.ariaCurrent = String(pane === chosen);
  }
  chosen.markRead();
}

/** A phone needs the room. The guide's heading stays, to open it again. */
function foldGuideOnPhones() {
  if (byId("people").offsetParent) byId("guide").removeAttribute("open");
}

const first = seats[0]?.pane;
if (first) {
  select(first);
  for (const step of [byId("first-step"), byId("tournament-step")]) {
    step.onclick = () => {
      select(first);
      first.showChannel(first.surroundings.channels[0]?.id ?? "");
      first.draft(step.textContent ?? "");
    };
  }
  for (const fill of byId("guide").querySelectorAll("button")) {
    const count = Number(fill.getAttribute("data-players"));
    if (!count) continue;
    fill.onclick = () => {
      const shown = seats.find(({ pane }) => pane.root.offsetParent)?.pane ?? first;
      shown.act({ do: "fillTournament", count });
      foldGuideOnPhones();
    };
  }
  if (!byId("people").offsetParent) first.draft("");
}
setInterval(refreshTimes, 1000);
