// The search for a row of the call tree.
/* exported finder */

/**
 * @param {Call[]} tree
 * @param {() => number} current returns the row that is current, or -1
 * @param {(row: number) => void} go
 * @param {() => void} redraw
 * @returns {(row: number) => boolean} whether a row matches
 */
function finder(tree, current, go, redraw) {
  const input = byId("find", HTMLInputElement);
  const tally = byId("found", HTMLElement);
  const texts = tree.map(({ choice, label, result, mark }) => `${choice}${result} ${mark}\n${label}${result}`.toLowerCase());
  /** @type {Set<number>} */
  let matches = new Set();

  function search() {
    const wanted = input.value.trim().toLowerCase();
    matches = new Set(wanted ? [...texts.keys()].filter((row) => texts[row].includes(wanted)) : []);
    tally.textContent = wanted && `${number(matches.size)} found`;
  }

  /** @param {boolean} backwards */
  function next(backwards) {
    const rows = [...matches];
    if (rows.length === 0) return;
    const at = backwards ? rows.findLastIndex((row) => row < current()) : Math.max(rows.findIndex((row) => row > current()), 0);
    const index = at < 0 ? rows.length - 1 : at;
    tally.textContent = `${number(index + 1)} of ${number(rows.length)}`;
    go(rows[index]);
  }

  input.addEventListener("input", () => {
    address.set("find", input.value);
    search();
    redraw();
  });
  input.addEventListener("keydown", ({ key, shiftKey }) => {
    if (key === "Enter") next(shiftKey);
  });
  address.follow(() => {
    input.value = address.get("find");
    search();
  });
  return (row) => matches.has(row);
}
