import { type Button, type Command, NO_VIEW, type Outline } from "../engine/generated";
import { Copier } from "../shared/copier";
import { button, fillMenu, make, messageOf, setSentence, setText } from "../shared/dom";
import { say } from "../shared/messages";
import { focusBoard } from "./keys";
import { NumberField } from "./number-field";
import { Scrubber } from "./scrubber";
import type { State, Store } from "./store";

function label(element: HTMLElement, text: string): void {
  element.setAttribute("aria-label", text);
  element.title = text;
}

/** The caption and the buttons under the picture. */
export class Controls {
  readonly element: HTMLElement;
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #counter = make("span", { class: "counter", part: "counter" });
  readonly #question = make("span", {
    id: "question",
    class: "question",
    part: "question",
    tabindex: "-1",
  });
  readonly #lead = make("strong");
  readonly #rest = make("span");
  readonly #announcer = make("p", { class: "unseen", role: "status" });
  readonly #scrubber: Scrubber;
  readonly #extras = make("div", { class: "extras" });
  readonly #number = new NumberField((digits) => this.#store.answer(null, digits));
  readonly #copier = new Copier();
  readonly #previous: HTMLButtonElement;
  readonly #play: HTMLButtonElement;
  readonly #next: HTMLButtonElement;
  readonly #speed = make("select", {
    class: "watching more",
    "aria-label": say("Speed, in moves a second"),
  });
  readonly #view = make("select", { class: "view more", "aria-label": say("View") });
  readonly #code = make("select", { class: "code", "aria-label": say("Programming language") });
  readonly #stride = make("select", { class: "stride", "aria-label": say("What one step is") });
  readonly #program = make(
    "div",
    { class: "program more" },
    this.#code,
    button({ part: "button", "aria-label": say("Copy the program") }, say("Copy"), () => {
      const listing = this.#store.engine?.debugged()[0] ?? "";
      void this.#copier.copy(listing, say("Copied the whole program."));
    }),
  );
  readonly #rules = button({ class: "rules", part: "button rules" }, say("Rules"), () =>
    this.#store.command("rules"),
  );
  readonly #modes: HTMLButtonElement[];
  /** What the buttons in `#extras` stand for. */
  #buttons: Button[] = [];
  #step = "";
  #announced?: string;
  /** Which question is on show, and whether it is open. */
  #turn = "";

  constructor(host: HTMLElement, store: Store, onEdit: () => void) {
    this.#program.append(
      button({ class: "edit", part: "button edit" }, say("Edit this program"), onEdit),
    );
    this.#host = host;
    this.#store = store;
    this.#scrubber = new Scrubber((place) => store.input((engine) => engine.seek(place)));
    const iconButton = (name: string, text: string, onClick: () => void): HTMLButtonElement =>
      button(
        { class: `icon ${name}`, part: `button ${name}`, "aria-label": text, title: text },
        "",
        onClick,
      );
    const icon = (command: Command, text: string): HTMLButtonElement =>
      iconButton(command, text, () => store.command(command));
    this.#previous = icon("previous", "");
    this.#next = icon("next", "");
    this.#play = iconButton("play", say("Play"), () =>
      store.command(store.state?.status.playing ? "pause" : "play"),
    );
    const menus = { speed: this.#speed, code: this.#code, stride: this.#stride };
    for (const [name, menu] of Object.entries(menus)) {
      menu.addEventListener("change", () => host.setAttribute(name, menu.value));
    }
    this.#view.addEventListener("change", () =>
      this.#view.value === NO_VIEW
        ? host.removeAttribute("view")
        : host.setAttribute("view", this.#view.value),
    );
    this.#modes = (store.state?.outline.modes ?? []).map(({ value, label }) =>
      button({ value, part: `mode-${value}` }, label, () => {
        if (value === store.state?.outline.closedMode) return;
        host.setAttribute("mode", value);
        focusBoard(host);
      }),
    );
    const fullScreen = iconButton("full-screen", say("Full screen"), () => {
      void (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen());
      // The board takes the keys, or Space would press this button again.
      focusBoard(host);
    });
    fullScreen.hidden = !document.fullscreenEnabled;

    const transport = make(
      "div",
      { class: "transport watching" },
      icon("first", say("First step")),
      icon("previous-chapter", say("Previous chapter")),
      this.#previous,
      this.#play,
      this.#next,
      icon("next-chapter", say("Next chapter")),
      icon("last", say("Last step")),
    );
    const modes = make(
      "div",
      { class: "modes more", role: "group", "aria-label": say("Mode") },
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
        this.#question,
        this.#lead,
        this.#rest,
      ),
      this.#announcer,
      this.#copier.element,
      make(
        "div",
        { class: "controls", part: "controls" },
        make(
          "div",
          { class: "track" },
          this.#scrubber.element,
          this.#goTo(host),
          this.#number.element,
          this.#extras,
          this.#stride,
          this.#program,
        ),
        make(
          "div",
          { class: "bar" },
          transport,
          this.#speed,
          this.#view,
          make("div", { class: "always" }, this.#rules, modes, fullScreen),
        ),
      ),
    );
  }

  #goTo(host: HTMLElement): HTMLElement {
    const field = make("input", {
      class: "go-to watching more",
      inputmode: "numeric",
      enterkeyhint: "go",
      placeholder: say("Go to…"),
      "aria-label": say("Go to move"),
    });
    const fit = (): void => field.style.setProperty("--digits", String(field.value.length));
    const go = (): void => {
      try {
        const step = field.value;
        if (step) this.#store.input((engine) => engine.seek(step));
        field.value = "";
        fit();
      } catch (error) {
        field.setCustomValidity(messageOf(error));
        field.reportValidity();
      }
    };
    field.addEventListener("input", () => {
      field.setCustomValidity("");
      fit();
    });
    field.addEventListener("change", go);
    field.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") field.value = "";
      else if (key !== "Enter") return;
      field.setCustomValidity("");
      go();
      if (!field.value) focusBoard(host);
    });
    return field;
  }

  showOutline(outline: Outline): void {
    const { speeds, speed, views, view, mode, closedMode, bounds } = outline;
    this.#copier.clear();
    this.element.classList.toggle("motionless", bounds[0] === bounds[1] && !outline.stride);
    this.element.classList.toggle("played", outline.isPlayed);
    this.element.classList.toggle("asking", outline.awaitsAnAnswer);
    setText(this.#question, outline.question ? `${outline.question} ` : "");
    this.#question.hidden = !outline.question;
    this.#scrubber.showOutline(outline);
    this.element.classList.toggle("long", outline.isLong);
    this.#speed.hidden = outline.hasOwnPace;
    fillMenu(this.#speed, speeds, speed);
    fillMenu(this.#view, [{ value: NO_VIEW, label: say("Board") }, ...views], view ?? NO_VIEW);
    fillMenu(this.#code, outline.codes, outline.code ?? "");
    this.#program.hidden = !outline.code;
    this.#program.dataset.code = outline.code ?? "";
    fillMenu(this.#stride, outline.strides, outline.stride ?? "");
    this.#stride.hidden = !outline.stride;
    const isByMove = (outline.stride ?? "move") === "move";
    label(this.#previous, isByMove ? say("Previous move") : say("Previous step"));
    label(this.#next, isByMove ? say("Next move") : say("Next step"));
    this.element.classList.toggle("debugging", !!outline.stride);
    this.#view.hidden = views.length === 0;
    this.element.classList.toggle("with-views", views.length > 0);
    for (const each of this.#modes) {
      each.setAttribute("aria-pressed", String(each.value === mode));
      each.setAttribute("aria-disabled", String(each.value === closedMode));
    }
  }

  showStatus({ outline, status }: State): void {
    const { counter, caption, mood, playing } = status;
    const hadFocus = this.#host.matches(":focus-within");
    // A disk that lands changes the status too, but not what was copied.
    if (status.step !== this.#step) this.#copier.clear();
    this.#step = status.step;
    this.#number.element.hidden = !outline.takesANumber;
    setText(this.#counter, counter);
    setSentence(this.#lead, caption.lead);
    setSentence(this.#rest, caption.rest);
    this.#lead.className = mood;
    this.#scrubber.showStatus(status);
    this.element.classList.toggle("begun", status.step !== outline.bounds[0] || !!outline.stride);
    this.#rules.setAttribute("aria-pressed", String(status.showsRules));
    this.#play.classList.toggle("playing", playing);
    label(this.#play, playing ? say("Pause") : say("Play"));
    this.#showExtras(status.buttons);

    const turn = outline.mode === "quiz" ? counter + outline.question + outline.awaitsAnAnswer : "";
    if (turn !== this.#turn) {
      this.#number.clear();
      if (turn && hadFocus) this.#startOfTurn(outline)?.focus({ preventScroll: true });
    }
    this.#turn = turn;

    // Nothing is said on arrival, and playback is announced once, not move by move.
    const asked = outline.awaitsAnAnswer ? this.#question.textContent : "";
    const sentence = asked + caption.lead + caption.rest;
    const announcement =
      playing && !outline.question
        ? say("Playing.")
        : say("{heading}. {sentence}", { heading: counter, sentence });
    if (announcement !== (this.#announced ?? announcement)) setText(this.#announcer, announcement);
    this.#announced = announcement;
  }

  /** Never a choice, which a second Enter would give; nor a field whose keyboard hides the board. */
  #startOfTurn({ awaitsAnAnswer, takesANumber }: Outline): HTMLElement | null {
    if (!awaitsAnAnswer) return this.#extras.querySelector("button");
    return takesANumber && matchMedia("(pointer: fine)").matches
      ? this.#number.input
      : this.#question;
  }

  /** Buttons are reused and never truly disabled, so that the one in use keeps the focus. */
  #showExtras(buttons: Button[]): void {
    this.#buttons = buttons;
    const existing = [...this.#extras.children] as HTMLButtonElement[];
    const surplus = existing.slice(buttons.length);
    const losesFocus = surplus.some((each) => each.matches(":focus"));
    for (const each of surplus) each.remove();
    if (losesFocus) (existing[buttons.length - 1] ?? this.#play).focus();
    for (const [index, { label, enabled, effect }] of buttons.entries()) {
      const each =
        existing[index] ??
        this.#extras.appendChild(button({ part: "button" }, "", () => this.#press(index)));
      each.setAttribute("aria-disabled", String(!enabled));
      each.classList.toggle("onward", typeof effect === "object" && "open" in effect);
      setText(each, label);
    }
  }

  #press(index: number): void {
    const { effect, enabled } = this.#buttons[index] ?? {};
    if (!effect || !enabled) return;
    if (effect === "copyResult") this.#copier.copyResult(this.#store.engine?.submission());
    else this.#store.perform(effect);
  }
}
