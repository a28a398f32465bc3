// The controls and keys. They choose a step, and every view then draws it.

/** @param {Replay} replay */
function start(replay) {
  const { steps, wrong } = replay;
  const last = steps.length - 1;
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  const views = [boardView(replay), treeView(replay, seek), sourceView(replay), memoryView(replay), showProgress];
  /** @param {string} id */
  const element = (id) => byId(id, HTMLElement);

  let at = 0;
  let playing = 0; // the animation frame that is due, or 0 when paused

  /** @param {number} index */
  function show(index) {
    at = clamp(index, 0, last);
    for (const view of views) view(steps[at]);
  }

  /** @param {Step} step */
  function showProgress({ totals, text }) {
    for (const [id, count] of Object.entries(totals)) element(id).textContent = number(count);
    element("position").textContent = `step ${number(at)} of ${number(last)}`;
    element("next").ariaDisabled = String(totals.solutions === steps[last].totals.solutions);
    scrubber.value = String(at);
    scrubber.ariaValueText = `step ${at}: ${text}`;
    scrubber.style.setProperty("--done", `${(100 * at) / last}%`);
  }

  /** @param {number} index */
  function seek(index) {
    pause();
    show(index);
  }

  /**
   * Goes to the nearest step of one of the kinds, or else as far as it can.
   * @param {1 | -1} direction
   * @param {Kind[]} kinds
   */
  function seekKind(direction, ...kinds) {
    let index = at + direction;
    while (index > 0 && index < last && !kinds.includes(steps[index].kind)) index += direction;
    seek(index);
  }

  function pause() {
    cancelAnimationFrame(playing);
    playing = 0;
    element("play").textContent = "Play";
    element("caption").ariaLive = "polite";
  }

  /** Plays up to the wrong step if that lies ahead, and otherwise to the end. */
  function play() {
    if (at === last) show(0);
    element("play").textContent = "Pause";
    element("caption").ariaLive = "off";
    const stop = wrong && at < wrong.step ? wrong.step : last;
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
    ["", ["arrowdown"], () => seekKind(1, "place", "lift", "solution")],
    ["", ["arrowup"], () => seekKind(-1, "place", "lift", "solution")],
    ["next", ["n"], () => seekKind(1, "solution")],
    ["", ["p"], () => seekKind(-1, "solution")],
    ["restart", ["home"], () => seek(0)],
    ["", ["end"], () => seek(last)],
    ["to-wrong", ["w"], () => wrong && seek(wrong.step)],
    ["", ["+", "="], () => changeSpeed(1)],
    ["", ["-"], () => changeSpeed(-1)],
    ["theme", ["t"], switchTheme],
    ["", ["z"], () => element("zoom").click()],
    ["", ["?"], () => element("help").click()],
  ];
  for (const [button, , action] of controls) {
    if (button) document.getElementById(button)?.addEventListener("click", action);
  }
  document.addEventListener("keydown", (event) => {
    const control = controls.find(([, keys]) => keys.includes(event.key.toLowerCase()));
    if (!control || event.ctrlKey || event.metaKey || event.altKey || needsKey(event)) return;
    event.preventDefault();
    control[2]();
  });
  // After a click, Space should play, and not press that button again.
  document.addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  prefersDark.addEventListener("change", () => show(at));

  scrubber.max = String(last);
  element("position").style.minWidth = `${2 * number(last).length + 7}ch`;
  markTimeline(replay);
  show(wrong?.step ?? 0);
}

/**
 * Reports whether the focused element has its own use for a key.
 * @param {KeyboardEvent} event
 */
function needsKey({ key, target }) {
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  if (target instanceof HTMLButtonElement) return key === " ";
  return vertical && (target instanceof HTMLSelectElement || target instanceof HTMLOListElement || !!document.querySelector(":popover-open"));
}

/**
 * Marks each solution and the wrong step above the scrubber.
 * @param {Replay} replay
 */
function markTimeline({ steps, boards, wrong }) {
  /** @type {(index: number, name: string) => HTMLElement} */
  const mark = (index, name) => {
    const tick = html("i", name);
    tick.style.left = `${(100 * index) / (steps.length - 1)}%`;
    return tick;
  };
  const marks = boards.filter(({ fate }) => fate === "solution").map(({ sealed }) => mark(sealed, ""));
  byId("marks", HTMLElement).append(...marks, ...(wrong ? [mark(wrong.step, "wrong")] : []));
}

start(readReplay());
