// What the page and the stand-in say to each other. Embeds, rows, commands and modals are Discord's own JSON.

interface Update {
  surroundings: Surroundings;
  changed: ChatMessage[];
  deleted: string[];
}

interface Surroundings {
  dmsOpen: boolean;
  names: Record<string, string>;
  channels: Channel[];
  commands: Command[];
  modal: Modal | null;
}

interface Channel {
  id: string;
  name: string;
  kind: "text" | "thread" | "dm" | "friends";
  /** The names of the commands that this person is offered here. */
  commands: string[];
  /** Those that they are offered when they right-click a person. */
  onPeople: string[];
}

interface Command {
  name: string;
  description: string;
  /** Its options, or else its subcommands. */
  options?: (Command & { type: number; required?: boolean })[];
}

interface ChatMessage {
  id: string;
  channel: string;
  author: string;
  sentAt: number;
  isFromBot: boolean;
  isEphemeral: boolean;
  isEdited: boolean;
  isLoading: boolean;
  pingsMe: boolean;
  followsAPrivateOne: boolean;
  invoked: { by: string; command: string } | null;
  content: string;
  embeds: Embed[];
  rows: { components: Control[] }[];
  files: ChatFile[];
}

interface ChatFile {
  url: string;
  name: string;
  description: string;
  isPicture: boolean;
}

interface Embed {
  title?: string;
  description?: string;
  color?: number;
  author?: { name: string };
  footer?: { text: string };
  image?: { url: string };
  thumbnail?: { url: string };
  fields?: { name: string; value: string; inline?: boolean }[];
}

interface Control {
  type: number;
  custom_id?: string;
  style?: number;
  label?: string;
  emoji?: { name?: string };
  url?: string;
  disabled?: boolean;
  placeholder?: string;
  options?: MenuOption[];
  min_values?: number;
  max_values?: number;
}

interface MenuOption {
  label: string;
  value: string;
  description?: string;
  emoji?: { name?: string };
  default?: boolean;
}

interface Modal {
  title: string;
  components: { label?: string; component?: TextInput; components?: TextInput[] }[];
}

interface TextInput {
  label?: string;
  style?: number;
  placeholder?: string;
  value?: string;
  required?: boolean;
  min_length?: number;
  max_length?: number;
}

type Action =
  | { do: "send" | "complete"; channel: string; text: string }
  | { do: "press"; message: string; customId: string; values?: string[] }
  | { do: "runOn"; channel: string; command: string; person: string }
  | { do: "submitModal"; values?: string[] }
  | { do: "setDms"; open: boolean }
  | { do: "fillTournament"; count: number };

interface Outcome {
  error?: string;
  /** For "complete": the text so far of the last option, and what could replace it. */
  typed?: string;
  choices?: { name: string; value: string }[];
}

/** What drawing a message needs from the pane around it. */
interface Viewer {
  surroundings: Surroundings;
  act(action: Action): Promise<Outcome>;
  showChannel(id: string): void;
  draft(text: string): void;
  offerApps(name: HTMLElement, person: string): HTMLElement;
  dismiss(message: string): void;
}
