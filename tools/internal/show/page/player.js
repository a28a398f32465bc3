// The controls and keys. They choose a step, and every view then draws it.
/* exported start */

/**
 * What there is to step through.
 * @typedef {object} Subject
 * @property {number} last
 * @property {number | undefined} focus the step to open at
 * @property {(step: number) => boolean} turn whether ↑ and ↓ stop there
 * @property {(step: number) => boolean} mark whether P and N stop there
 * @property {(seek: (step: number) => void) => (step: number) => void} view
 */

/** @param {Subject} subject */
function start(subject) {
  const { last, focus, turn, mark } = subject;
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  const goTo = byId("go-to", HTMLInputElement);
  const view = subject.view(seek);
  const marks = [...Array(last + 1).keys()].filter(mark);
  /** @param {string} id */
  const element = (id) => byId(id, HTMLElement);

  let at = 0;
  let playing = 0; // the animation frame that is due, or 0 when paused

  /** @param {number} index */
  function show(index) {
    at = clamp(index, 0, last);
    view(at);
    element("position").textContent = `step ${number(at)} of ${number(last)}`;
    element("next").ariaDisabled = String((marks.at(-1) ?? 0) <= at);
    scrubber.value = String(at);
    scrubber.ariaValueText = `step ${at}: ${element("caption").textContent}`;
    scrubber.style.setProperty("--done", `${(100 * at) / last}%`);
  }

  /** @param {number} index */
  function seek(index) {
    show(index);
    pause();
  }

  /**
   * Goes to the nearest step that is wanted, or else to another.
   * @param {1 | -1} direction
   * @param {(step: number) => boolean} wanted
   * @param {number} otherwise
   */
  function find(direction, wanted, otherwise) {
    let index = at + direction;
    while (index >= 0 && index <= last && !wanted(index)) index += direction;
    seek(index >= 0 && index <= last ? index : otherwise);
  }

  function pause() {
    cancelAnimationFrame(playing);
    playing = 0;
    element("play").textContent = "Play";
    element("caption").ariaLive = "polite";
    address.set("step", String(at));
  }

  /** Plays up to the wrong step if that lies ahead, and otherwise to the end. */
  function play() {
    if (at === last) show(0);
    element("play").textContent = "Pause";
    element("caption").ariaLive = "off";
    const stop = focus !== undefined && at < focus ? focus : last;
    let due = 1; // steps owed, so that a slow machine skips drawings and keeps time
    let before = performance.now();
    playing = requestAnimationFrame(function frame(now) {
      due += (clamp(now - before, 0, 250) / 1000) * Number(speed.value);
      before = now;
      if (due >= 1) show(Math.min(at + Math.floor(due), stop));
      due %= 1;
      if (at < stop) playing = requestAnimationFrame(frame);
      else pause();
    });
  }

  /** @param {1 | -1} direction */
  function changeSpeed(direction) {
    speed.selectedIndex = clamp(speed.selectedIndex + direction, 0, speed.length - 1);
  }

  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  function switchTheme() {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : prefersDark.matches;
    dataset.theme = dark ? "light" : "dark";
    show(at);
  }

  /** @type {[button: string, keys: string[], action: () => void][]} */
  const controls = [
    ["play", [" "], () => (playing ? pause() : play())],
    ["forward", ["arrowright", "pagedown"], () => seek(at + 1)],
    ["back", ["arrowleft", "pageup"], () => seek(at - 1)],
    ["", ["arrowdown"], () => find(1, turn, last)],
    ["", ["arrowup"], () => find(-1, turn, 0)],
    ["next", ["n"], () => find(1, mark, at)],
    ["", ["p"], () => find(-1, mark, at)],
    ["restart", ["home"], () => seek(0)],
    ["", ["end"], () => seek(last)],
    ["to-wrong", ["w"], () => seek(focus ?? at)],
    ["", ["+", "="], () => changeSpeed(1)],
    ["", ["-"], () => changeSpeed(-1)],
    ["theme", ["t"], switchTheme],
    ["", ["z"], () => document.getElementById("zoom")?.click()],
    ["", ["f"], () => document.getElementById("fold")?.click()],
    ["", ["/"], () => document.getElementById("find")?.focus()],
    ["", ["g"], () => goTo.focus()],
    ["", ["?"], () => element("help").click()],
  ];
  for (const [button, , action] of controls) {
    if (button) document.getElementById(button)?.addEventListener("click", action);
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target instanceof HTMLInputElement) {
      event.preventDefault(); // or it would clear the field
      event.target.blur();
    }
    const control = controls.find(([, keys]) => keys.includes(event.key.toLowerCase()));
    if (!control || event.ctrlKey || event.metaKey || event.altKey || needsKey(event)) return;
    event.preventDefault();
    control[2]();
  });
  // After a click the keys should step and play, and not press that button or scroll that panel.
  document.addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLElement && focused.matches("button, [tabindex]")) focused.blur();
  }, { capture: true });
  goTo.addEventListener("keydown", ({ key }) => {
    const step = parseInt(goTo.value.replaceAll(",", ""));
    if (key !== "Enter" || Number.isNaN(step)) return;
    goTo.value = "";
    goTo.blur();
    seek(step);
  });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  prefersDark.addEventListener("change", () => show(at));

  // On a page that scrolls, the caption stays in sight with the controls.
  const scrolls = matchMedia("(max-width: 820px), (orientation: portrait), (max-height: 500px)");
  const placeCaption = () => (scrolls.matches ? document.querySelector("footer")?.prepend(element("caption")) : element("stage").append(element("caption")));
  scrolls.addEventListener("change", placeCaption);
  placeCaption();

  scrubber.max = String(last);
  element("position").style.minWidth = `${2 * number(last).length + 7}ch`;
  markTimeline(marks, subject);
  address.follow(() => {
    const step = parseInt(address.get("step"));
    show(Number.isNaN(step) ? focus ?? 0 : step);
  });
}

/**
 * Reports whether the focused element has its own use for a key.
 * @param {KeyboardEvent} event
 */
function needsKey({ key, target }) {
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  if (target instanceof HTMLInputElement && target.type !== "range") return true;
  if (target instanceof HTMLButtonElement) return key === " ";
  return vertical && (target instanceof HTMLSelectElement || target instanceof HTMLOListElement || target instanceof HTMLDivElement || !!document.querySelector(":popover-open"));
}

/**
 * Puts a tick above the scrubber for each mark, and for the focus.
 * @param {number[]} marks
 * @param {Subject} subject
 */
function markTimeline(marks, { last, focus }) {
  /** @type {(step: number) => number} */
  const percent = (step) => Math.round((400 * step) / last) / 4; // so there are never many
  /** @type {(left: number, name: string) => HTMLElement} */
  const tick = (left, name) => {
    const element = html("i", name);
    element.style.left = `${left}%`;
    return element;
  };
  const ticks = [...new Set(marks.map(percent))].map((left) => tick(left, ""));
  byId("marks", HTMLElement).append(...ticks, ...(focus === undefined ? [] : [tick(percent(focus), "wrong")]));
}
