// Where the code is: its current line, and its calls or its cursors.
/* exported sourceView, memoryView */

/**
 * Returns the calls under way, outermost first.
 * @param {Frame[]} frames
 * @param {number} innermost
 */
function callsOf(frames, innermost) {
  const calls = [];
  for (let i = innermost; i >= 0; i = frames[i].caller) calls.push(frames[i]);
  return calls.reverse();
}

/**
 * @param {Replay} replay
 * @returns {(step: Step) => void}
 */
function sourceView({ frames, steps }) {
  const listings = [...document.querySelectorAll("div")].filter((div) => div.dataset.file);
  /** @param {Step} step */
  const lineOf = (step) => {
    const own = callsOf(frames, step.frame).findLast((frame) => frame.file);
    return own && listings.find((div) => div.dataset.file === own.file)?.querySelectorAll("li")[own.line - 1];
  };
  /** @type {(line: HTMLLIElement | undefined, centre?: boolean) => void} */
  const reveal = (line, centre = false) => {
    const list = line?.parentElement;
    if (!list) return;
    for (const listing of listings) listing.hidden = !listing.contains(line);
    // The text moves only when it must, so that the eye can follow the line.
    const top = line.offsetTop - list.scrollTop;
    if (centre || top < line.offsetHeight || top > list.clientHeight - 2 * line.offsetHeight) {
      const { height } = line.getBoundingClientRect();
      const centred = line.offsetTop - (list.clientHeight - height) / 2;
      list.scrollTop = Math.floor(Math.min(centred, list.scrollHeight - list.clientHeight) / height) * height;
    }
  };

  reveal(lineOf(steps[1]), true);
  /** @type {HTMLLIElement | undefined} */
  let current;
  return (step) => {
    current?.removeAttribute("aria-current");
    current = lineOf(step);
    current?.setAttribute("aria-current", "step");
    reveal(current);
  };
}

/**
 * @param {Replay} replay
 * @returns {(step: Step) => void}
 */
function memoryView(replay) {
  const stack = document.getElementById("stack");
  return stack ? stackView(replay, stack) : cursorsView(replay, byId("cursors", HTMLElement));
}

/** @type {(replay: Replay, list: HTMLElement) => (step: Step) => void} */
function stackView({ n, frames }, list) {
  byId("memory", HTMLElement).hidden = frames.length === 0;
  const room = n + 3; // a call for each row, the base case, and two that lead to them
  list.style.setProperty("--items", String(room));
  return (step) => {
    const calls = callsOf(frames, step.frame);
    /** @type {(call: string, where: string) => HTMLElement} */
    const item = (call, where) => html("li", "", html("span", "", call), html("span", "", where));
    const items = calls.slice(-room).map(({ call, file, line }) => item(call, file && `:${line}`));
    if (calls.length > room) items[0] = item("… and the calls before", "");
    items.at(-1)?.setAttribute("aria-current", "step");
    list.replaceChildren(...items);
  };
}

/** @type {(replay: Replay, list: HTMLElement) => (step: Step) => void} */
function cursorsView({ n }, list) {
  list.style.setProperty("--items", String(n));
  const range = [...Array(n).keys()];
  return ({ board, square }) => {
    const cursors = square?.row === board.queens.length ? [...board.queens, square.col] : board.queens;
    list.replaceChildren(...range.map((row) => {
      const cursor = cursors.at(row);
      const cells = range.map((col) => html("i", col === cursor ? "cursor" : col < (cursor ?? 0) ? "passed" : ""));
      const item = html("li", "", `row ${row}`, html("span", "track", ...cells), html("b", "", String(cursor ?? "–")));
      if (row === cursors.length - 1) item.setAttribute("aria-current", "step");
      return item;
    }));
  };
}
