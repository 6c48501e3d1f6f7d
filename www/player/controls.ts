import { button, make, messageOf, setText } from "../shared/dom";
import type { Outline, Status } from "./engine";
import type { Presenter } from "./presenter";
import { Scrubber } from "./scrubber";

const VIEW_NAMES: Record<string, string> = {
  none: "Board",
  recursion: "Recursion",
  graph: "State graph",
  binary: "Binary",
  why: "Why",
};

function fillSelect(
  select: HTMLSelectElement,
  entries: [value: string, label: string][],
  value: string,
): void {
  select.replaceChildren(...entries.map(([value, label]) => make("option", { value }, label)));
  select.value = value;
}

function label(element: HTMLElement, text: string): void {
  element.setAttribute("aria-label", text);
  element.title = text;
}

/** The caption and the buttons under the picture. */
export class Controls {
  readonly element: HTMLElement;
  readonly #presenter: Presenter;
  readonly #counter = make("span", { class: "counter", part: "counter" });
  readonly #lead = make("strong");
  readonly #rest = make("span");
  readonly #announcer = make("p", { class: "unseen", role: "status" });
  readonly #scrubber: Scrubber;
  readonly #extras = make("div", { class: "extras" });
  readonly #play: HTMLButtonElement;
  readonly #speed = make("select", {
    class: "watching more",
    "aria-label": "Speed, in moves a second",
  });
  readonly #view = make("select", { class: "view more", "aria-label": "View" });
  readonly #modes: HTMLButtonElement[];
  #announced?: string;

  constructor(host: HTMLElement, presenter: Presenter) {
    this.#presenter = presenter;
    this.#scrubber = new Scrubber((place) => presenter.change((core) => core.scrub(place)));
    const icon = (
      name: string,
      text: string,
      onClick = () => presenter.command(name),
    ): HTMLButtonElement =>
      button(
        { class: `icon ${name}`, part: `button ${name}`, "aria-label": text, title: text },
        "",
        onClick,
      );
    const focusBoard = (): void =>
      host.shadowRoot?.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
    this.#play = icon("play", "Play", () =>
      presenter.command(presenter.status?.playing ? "pause" : "play"),
    );
    this.#speed.addEventListener("change", () => host.setAttribute("speed", this.#speed.value));
    this.#view.addEventListener("change", () =>
      this.#view.value === "none"
        ? host.removeAttribute("view")
        : host.setAttribute("view", this.#view.value),
    );
    this.#modes = Object.entries({ watch: "Watch", try: "Try it" }).map(([mode, text]) =>
      button({ value: mode }, text, () => {
        host.setAttribute("mode", mode);
        if (mode === "try") focusBoard();
      }),
    );
    const fullScreen = icon("full-screen", "Full screen", () => {
      void (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen());
      // The board takes the keys, or Space would press this button again.
      focusBoard();
    });
    fullScreen.hidden = !document.fullscreenEnabled;

    const transport = make(
      "div",
      { class: "transport watching" },
      icon("first", "First step"),
      icon("previous-chapter", "Previous chapter"),
      icon("previous", "Previous move"),
      this.#play,
      icon("next", "Next move"),
      icon("next-chapter", "Next chapter"),
      icon("last", "Last step"),
    );
    const modes = make(
      "div",
      { class: "modes more", role: "group", "aria-label": "Mode" },
      ...this.#modes,
    );
    this.element = make(
      "div",
      { class: "below" },
      make(
        "p",
        { class: "caption", part: "caption" },
        this.#counter,
        " ",
        this.#lead,
        " ",
        this.#rest,
      ),
      this.#announcer,
      make(
        "div",
        { class: "controls", part: "controls" },
        make("div", { class: "track" }, this.#scrubber.element, this.#extras),
        make(
          "div",
          { class: "bar" },
          transport,
          this.#speed,
          this.#goTo(),
          this.#view,
          modes,
          fullScreen,
        ),
      ),
    );
  }

  #goTo(): HTMLElement {
    const field = make("input", {
      class: "watching more",
      inputmode: "numeric",
      enterkeyhint: "go",
      placeholder: "Go to…",
      "aria-label": "Go to move",
    });
    field.addEventListener("input", () => field.setCustomValidity(""));
    field.addEventListener("change", () => {
      try {
        if (field.value) this.#presenter.change((core) => core.seek(field.value));
        field.value = "";
      } catch (error) {
        field.setCustomValidity(messageOf(error));
        field.reportValidity();
      }
    });
    return field;
  }

  showOutline(outline: Outline): void {
    const { speeds, speed, views, view, mode, bounds } = outline;
    this.element.classList.toggle("motionless", bounds[0] === bounds[1]);
    this.#scrubber.showOutline(outline);
    fillSelect(
      this.#speed,
      speeds.map(({ value, label }) => [value, label]),
      speed,
    );
    fillSelect(
      this.#view,
      ["none", ...views].map((name) => [name, VIEW_NAMES[name] ?? name]),
      view ?? "none",
    );
    this.#view.hidden = views.length < 2 && !view;
    for (const each of this.#modes) each.setAttribute("aria-pressed", String(each.value === mode));
  }

  showStatus(status: Status): void {
    const { counter, caption, mood, playing } = status;
    setText(this.#counter, counter);
    setText(this.#lead, caption.lead);
    setText(this.#rest, caption.rest);
    this.#lead.className = mood;
    this.#scrubber.showStatus(status);
    this.#play.classList.toggle("playing", playing);
    label(this.#play, playing ? "Pause" : "Play");
    this.#showExtras(status.buttons);

    // Nothing is said on arrival, and playback is announced once, not move by move.
    const announcement = playing ? "Playing." : `${counter}. ${caption.lead} ${caption.rest}`;
    if (announcement !== (this.#announced ?? announcement)) setText(this.#announcer, announcement);
    this.#announced = announcement;
  }

  /** Buttons are reused and never truly disabled, so that the one in use keeps the focus. */
  #showExtras(buttons: Status["buttons"]): void {
    const existing = [...this.#extras.children] as HTMLButtonElement[];
    const surplus = existing.slice(buttons.length);
    const losesFocus = surplus.some((each) => each.matches(":focus"));
    for (const each of surplus) each.remove();
    if (losesFocus) (existing[buttons.length - 1] ?? this.#play).focus();
    buttons.forEach(([command, text, enabled], index) => {
      const each: HTMLButtonElement =
        existing[index] ??
        this.#extras.appendChild(
          button({ part: "button" }, "", () => {
            if (each.getAttribute("aria-disabled") === "false") this.#presenter.command(each.value);
          }),
        );
      each.value = command;
      each.setAttribute("aria-disabled", String(!enabled));
      setText(each, text);
    });
  }
}
