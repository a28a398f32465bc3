// Where the code is: its current line, and the calls under way.
/* exported sourceView, showStack */

/** @typedef {{file: string, line: number}} Place */

/**
 * @param {Place | undefined} first the place to have in sight before any is current
 * @returns {(place: Place | undefined) => void}
 */
function sourceView(first) {
  const listings = [...document.querySelectorAll("div")].filter((div) => div.dataset.file);
  /** @param {Place | undefined} place */
  const lineOf = (place) => place && listings.find((div) => div.dataset.file === place.file)?.querySelectorAll("li")[place.line - 1];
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

  reveal(lineOf(first), true);
  /** @type {HTMLLIElement | undefined} */
  let current;
  return (place) => {
    current?.removeAttribute("aria-current");
    current = lineOf(place);
    current?.setAttribute("aria-current", "step");
    reveal(current);
  };
}

/**
 * @param {HTMLElement} list
 * @param {string[][]} calls each with where it has got to, outermost first
 * @param {number} room
 */
function showStack(list, calls, room) {
  /** @param {string[]} texts */
  const item = (texts) => html("li", "", ...texts.map((text) => html("span", "", text)));
  const items = calls.slice(-room).map(item);
  if (calls.length > room) items[0] = item(["… and the calls before", ""]);
  items.at(-1)?.setAttribute("aria-current", "step");
  list.style.setProperty("--items", String(room));
  list.replaceChildren(...items);
}
