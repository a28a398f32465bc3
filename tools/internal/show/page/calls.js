// The call tree, a line for each row. It can have tens of thousands, so only the
// lines in sight are in the document.
/* exported callsView */

/**
 * @param {Call[]} tree
 * @param {number[]} levels
 * @param {(step: number) => void} seek
 * @returns {(step: number, row: number) => void} the row is -1 if there is none
 */
function callsView(tree, levels, seek) {
  const box = byId("rows", HTMLElement);
  const list = /** @type {HTMLElement} */ (box.firstElementChild);
  const folds = new Folds(tree);
  const lineHeight = () => list.getBoundingClientRect().height / folds.shown.length;

  let step = 0;
  let current = -1;
  let pressed = false; // the lines must then stay as they are, or the click would find its line gone

  const matches = finder(tree, () => current, (row) => {
    folds.reveal(row);
    seek(tree[row].enter);
  }, draw);

  const counts = levels.slice(0, 200).map((count, level) => {
    const button = html("button", "", number(count));
    button.title = `Fold the tree at level ${level}`;
    button.addEventListener("click", () => {
      folds.toggleLevel(level);
      follow();
    });
    return html("li", "", button);
  });
  byId("levels", HTMLElement).append(...counts);

  /** @type {(call: Call, from: number) => string} */
  function stem(call, from) {
    let text = call.depth > from ? (call.last ? "└─" : "├─") : "";
    for (let above = tree[call.caller]; above && above.depth > from; above = tree[above.caller]) text = (above.last ? "  " : "│ ") + text;
    return text;
  }

  /** @param {Call} call */
  function stateOf(call) {
    if (call.refused) return "refused";
    if (call.enter > step) return "ahead";
    if (call.handed) return "answer";
    return call.leave > step ? "open" : "";
  }

  /** @param {number} row */
  function handle(row) {
    if (!folds.isParent(row)) return html("span", "fold", " ");
    const element = html("span", "fold", folds.isFolded(row) ? "▸" : "▾");
    element.addEventListener("click", (event) => {
      event.stopPropagation();
      folds.toggle(row);
      draw();
    });
    return element;
  }

  /** @type {(row: number, from: number, marked: boolean) => HTMLElement} */
  function line(row, from, marked) {
    const call = tree[row];
    const item = html("li", stateOf(call), html("span", "stem", stem(call, from)), handle(row), html(matches(row) ? "mark" : "span", "choice", call.choice),
      html("span", "result", call.result), html("span", call.faulty ? "mark left" : "mark", call.mark));
    if (marked) item.setAttribute("aria-current", "step");
    item.title = `${call.label}${call.result} ${call.mark}`;
    item.addEventListener("click", () => seek(call.left ? call.leave : call.enter));
    return item;
  }

  function draw() {
    list.style.setProperty("--lines", String(folds.shown.length));
    const first = Math.max(Math.floor(box.scrollTop / lineHeight()) - 1, 0);
    const shown = folds.shown.slice(first, first + Math.ceil(box.clientHeight / lineHeight()) + 3);
    const marked = folds.shown[folds.lineOf(current)];
    // Deep in the tree, the levels far above are left out, so that the calls stay in sight.
    const middle = tree[shown.includes(marked) ? marked : shown[shown.length >> 1]];
    const from = Math.max((middle?.depth ?? 0) - Math.floor(box.clientWidth / lineHeight() / 3), 0);
    list.style.setProperty("--first", String(first));
    list.replaceChildren(...shown.map((row) => line(row, from, row === marked)));
  }

  /** Draws the tree with the current row in sight. */
  function follow() {
    list.style.setProperty("--lines", String(folds.shown.length));
    list.style.setProperty("--first", "0"); // or it could keep a tree that has just been folded tall
    if (current >= 0) {
      const top = folds.lineOf(current) * lineHeight() - box.scrollTop;
      if (top < lineHeight() || top > box.clientHeight - 2 * lineHeight()) box.scrollTop += top - box.clientHeight / 2;
    }
    counts.forEach((count, level) => {
      count.ariaCurrent = level === tree[current]?.level ? "step" : null;
      count.classList.toggle("folded", folds.startsAt(level));
      if (count.ariaCurrent) count.parentElement?.scrollTo({ left: count.offsetLeft - 60 });
    });
    draw();
  }

  byId("fold", HTMLElement).addEventListener("click", () => {
    const row = folds.shown[folds.lineOf(current)];
    if (row === undefined) return;
    folds.toggle(folds.isParent(row) ? row : Math.max(tree[row].caller, 0));
    follow();
  });
  list.addEventListener("pointerdown", () => { pressed = true; });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => { pressed = false; });
  address.follow(() => folds.load());
  box.addEventListener("scroll", () => pressed || draw());
  new ResizeObserver(follow).observe(box);
  return (next, row) => {
    step = next;
    current = row;
    if (!pressed) follow();
  };
}
