// Where the code is: its current line, and its calls or its cursors.
/* exported placeOf, memoryView */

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
 * Returns the learner's own line at a step.
 * @type {(replay: Replay, step: Step) => Place | undefined}
 */
const placeOf = ({ frames }, step) => callsOf(frames, step.frame).findLast((frame) => frame.file);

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
  return (step) => showStack(list, callsOf(frames, step.frame).map(({ call, file, line }) => [call, file && `:${line}`]), room);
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
