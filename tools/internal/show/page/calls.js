// The call tree, a line for each call. It can have tens of thousands, so only the
// lines in sight are in the document.
/* exported callsView */

/**
 * @param {Call[]} tree
 * @param {number[]} levels
 * @param {(step: number) => void} seek
 * @returns {(step: number, row: number | undefined) => void}
 */
function callsView(tree, levels, seek) {
  const box = byId("rows", HTMLElement);
  const list = /** @type {HTMLElement} */ (box.firstElementChild);
  const counts = levels.slice(0, 200).map((count) => html("li", "", number(count)));
  byId("levels", HTMLElement).append(...counts);
  list.style.setProperty("--lines", String(tree.length));
  const lineHeight = () => list.getBoundingClientRect().height / tree.length;

  let step = 0;
  /** @type {Call | undefined} */
  let current;

  /** @type {(call: Call, from: number) => string} */
  function stem(call, from) {
    let text = call.depth > from ? (call.last ? "└─" : "├─") : "";
    for (let above = tree[call.caller]; above && above.depth > from; above = tree[above.caller]) text = (above.last ? "  " : "│ ") + text;
    return text;
  }

  /** @type {(call: Call, from: number) => HTMLElement} */
  function line(call, from) {
    const over = call.leave <= step;
    const state = call.enter > step ? "ahead" : call.handed ? "answer" : over ? "" : "open";
    const item = html("li", state, html("span", "stem", stem(call, from)), call.label,
      html("span", "result", over ? call.result : ""), html("span", call.faulty ? "mark left" : "mark", call.mark));
    if (call === current) item.setAttribute("aria-current", "step");
    item.title = `${call.label}${call.result} ${call.mark}`;
    item.addEventListener("click", () => seek(call.left ? call.leave : call.enter));
    return item;
  }

  function draw() {
    const first = Math.max(Math.floor(box.scrollTop / lineHeight()) - 1, 0);
    const shown = tree.slice(first, first + Math.ceil(box.clientHeight / lineHeight()) + 3);
    // Deep in the tree, the levels far above are left out, so that the calls stay in sight.
    const middle = current && shown.includes(current) ? current : shown[shown.length >> 1];
    const from = Math.max((middle?.depth ?? 0) - Math.floor(box.clientWidth / lineHeight() / 3), 0);
    list.style.setProperty("--first", String(first));
    list.replaceChildren(...shown.map((call) => line(call, from)));
  }

  box.addEventListener("scroll", draw);
  new ResizeObserver(draw).observe(box);
  return (next, row) => {
    counts[current?.depth ?? 0]?.removeAttribute("aria-current");
    [step, current] = [next, tree[row ?? -1]];
    if (row !== undefined && current) {
      const top = row * lineHeight() - box.scrollTop;
      if (top < lineHeight() || top > box.clientHeight - 2 * lineHeight()) box.scrollTop += top - box.clientHeight / 2;
      const count = counts[current.depth];
      count?.setAttribute("aria-current", "step");
      count?.parentElement?.scrollTo({ left: count.offsetLeft - 60 });
    }
    draw();
  };
}
