// The report reads without this script. It adds searching, sorting, and whole printing.

const table = /** @type {HTMLTableElement} */ (document.querySelector("#students"));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const filter = /** @type {HTMLSelectElement} */ (document.querySelector("#filter"));
const shown = /** @type {HTMLOutputElement} */ (document.querySelector("#shown"));
const rows = [...table.tBodies[0].rows];

/** @param {HTMLTableRowElement} row */
const tags = (row) => (row.dataset.tags ?? "").split("\n");

/** Drops case and accents, so that "jose" finds José. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f\u200c\u200d]/gu, "").toLowerCase();

function narrow() {
  const wanted = plain(search.value).split(/\s+/);
  for (const row of rows) {
    const text = plain([...row.querySelectorAll("bdi")].map((part) => part.textContent).join(" "));
    row.hidden = !wanted.every((word) => text.includes(word)) || (filter.value !== "" && !tags(row).includes(filter.value));
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

/** Sorts by a column, and the other way the next time. Empty cells come last. @param {HTMLTableCellElement} heading */
function sort(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const alphabet = new Intl.Collator(undefined, { numeric: true });
  /** @type {(a: string, b: string) => number} */
  const compare = heading.matches(".number") ? (a, b) => (parseFloat(a) || 0) - (parseFloat(b) || 0) : alphabet.compare;
  const cells = rows.map((row) => ({ row, text: row.cells[heading.cellIndex].textContent ?? "" }));
  cells.sort((a, b) => Number(a.text === "") - Number(b.text === "") || sign * compare(a.text, b.text));
  table.tBodies[0].append(...cells.map((cell) => cell.row));
}

for (const tag of [...new Set(rows.flatMap(tags))].sort()) filter.add(new Option(tag, tag));
for (const heading of table.rows[0].cells) heading.addEventListener("click", () => sort(heading));
search.addEventListener("input", narrow);
filter.addEventListener("change", narrow);
document.querySelector(".tools")?.removeAttribute("hidden");
narrow();

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector("article:target")) location.hash = "report";
});

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  for (const part of closed) part.setAttribute("open", "");
  addEventListener("afterprint", () => closed.forEach((part) => part.removeAttribute("open")), { once: true });
});
