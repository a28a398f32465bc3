// The report reads without this script. It adds searching, sorting, and whole printing.

const table = /** @type {HTMLTableElement} */ (document.querySelector("#students"));
const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const filter = /** @type {HTMLSelectElement} */ (document.querySelector("#filter"));
const shown = /** @type {HTMLOutputElement} */ (document.querySelector("#shown"));
const narrowed = /** @type {HTMLTableCellElement} */ (document.querySelector("#narrowed"));
const report = /** @type {HTMLElement} */ (document.querySelector("main"));
const rows = [...table.tBodies[0].rows];

/** Letters that are typed as plain ones, and have no accent to drop. @type {Record<string, string>} */
const typed = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };

/**
 * Returns the words of a text without case, accents or apostrophes, so that "jose" finds José and
 * "O'Brien" finds O’Brien. In scripts that have no spaces, each character is a word.
 * @param {string} text
 */
const words = (text) => text.normalize("NFKD").toLowerCase()
  .replace(/[\u0300-\u036f]|\p{Cf}|['‘’ʼʻ`]/gu, "").normalize("NFC")
  .replace(/./gu, (letter) => typed[letter] ?? letter)
  .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, " $& ")
  .split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);

const students = rows.map((row) => ({
  row,
  who: words(row.cells[0].textContent ?? "").join(" "),
  section: words(row.dataset.section ?? "").join(" "),
  tags: (row.dataset.tags ?? "").split("\n"),
}));

/** Returns the test for a search. A section's whole name finds no other section. @param {string} text */
function finder(text) {
  const wanted = words(text);
  const phrase = wanted.join(" ");
  const whole = students.some(({ section }) => section === phrase);
  /** @param {{who: string, section: string}} student */
  return ({ who, section }) => wanted.every((word) => who.includes(word)) || (whole ? section === phrase : section.includes(phrase));
}

function narrow() {
  const found = finder(search.value);
  for (const student of students) {
    student.row.hidden = !found(student) || (filter.value !== "" && !student.tags.includes(filter.value));
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  const terms = [filter.value, search.value.trim() && `search “${search.value.trim()}”`].filter(Boolean);
  narrowed.textContent = terms.length > 0 ? `Only ${shown.value} students: ${terms.join("; ")}` : "";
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

narrowed.colSpan = table.rows[0].cells.length;
for (const heading of table.rows[0].cells) heading.addEventListener("click", () => sort(heading));
search.addEventListener("input", narrow);
filter.addEventListener("change", narrow);
document.querySelector(".tools")?.removeAttribute("hidden");
// After Back, the browser fills in the search and the filter by itself, and sends no event for that.
addEventListener("pageshow", () => setTimeout(narrow));
narrow();

/** The link by which a student was opened. @type {HTMLElement | null} */
let lastLink = null;
/** The student who is open. @type {Element | null} */
let opened = null;

/** Keeps the keyboard in an open student's page, and afterwards gives it back its place. */
function follow() {
  const closed = opened;
  opened = document.querySelector("article:target");
  report.inert = opened !== null;
  if (closed && !opened) {
    const row = rows[[...document.querySelectorAll("article")].findIndex((article) => article === closed)];
    (lastLink ?? row.querySelector("a"))?.focus();
  }
}

report.addEventListener("click", (event) => {
  lastLink = /** @type {Element} */ (event.target).closest("a");
});
addEventListener("hashchange", follow);
addEventListener("pageshow", follow);

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector("article:target")) location.hash = "report";
});

// A near miss prints as one line, unless it was opened.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open], #misses *)");
  for (const part of closed) part.setAttribute("open", "");
  addEventListener("afterprint", () => closed.forEach((part) => part.removeAttribute("open")), { once: true });
});
