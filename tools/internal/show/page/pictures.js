// The variables of a step, each drawn in the form that its type suggests.
/* exported showPictures */

/** @type {(picture: Picture | undefined) => string[][]} */
const rowsOf = (picture) => (picture?.cells ? picture.cells.split("\n").map((row) => row.split("\t")) : []);

/**
 * @param {Picture[]} now
 * @param {Picture[]} before
 * @param {string} touched "|name row column|" for each cell that the step uses
 * @param {boolean} returns whether before is the entry of a call that now returns
 */
function showPictures(now, before, touched, returns) {
  const words = html("div", "words");
  /** @type {HTMLElement[]} */
  const figures = [];
  for (const picture of now) {
    const was = picture.form === "board" ? picture : before.find(({ name }) => name === picture.name);
    if (picture.form === "plain") {
      const old = was && was !== picture && was.form === "plain" ? [html("s", "", was.text)] : [];
      words.append(html("p", was === picture ? "" : "changed", html("b", "", picture.name), ...old, html("span", "", picture.text)));
    } else if (returns && was && was !== picture) {
      figures.push(html("div", "pair busy", figure(was, picture, "", "on entry"), figure(picture, was, "", "on return")));
    } else {
      figures.push(figure(picture, was, touched, ""));
    }
  }
  const box = byId("variables", HTMLElement);
  box.replaceChildren(words, ...figures);
  const busy = figures.find((element) => element.matches(".busy, :has(td.changed, td.touched)"));
  if (busy) box.scrollTop = clamp(box.scrollTop, busy.offsetTop + busy.offsetHeight - box.clientHeight, busy.offsetTop);
}

/**
 * Draws a picture, and marks the cells in which it differs from another.
 * @param {Picture} picture
 * @param {Picture | undefined} other
 * @param {string} touched
 * @param {string} when
 */
function figure(picture, other, touched, when) {
  const { name, form } = picture;
  const [rows, others] = [rowsOf(picture), rowsOf(other)];
  const width = rows[0]?.length ?? 0;
  /** @type {(text: string, r: number, c: number) => HTMLElement} */
  const cell = (text, r, c) => {
    const element = html("td", "", form === "board" ? "" : text);
    if (form === "board" && text === "Q") element.append(svg("svg", { viewBox: "0 0 1 1", role: "img", "aria-label": "queen" }, svg("use", { href: "#queen" })));
    element.classList.toggle("changed", form === "pairs" ? !others[0]?.includes(text) : others[r]?.[c] !== text);
    element.classList.toggle("touched", touched.includes(`|${name} ${r} ${c}|`));
    element.classList.toggle("blank", ["0", "F", "."].includes(text));
    if (form === "bits") element.dataset.index = String(width - 1 - c);
    if (form === "cells" && !rows[0].includes("…")) element.dataset.index = String(c);
    return element;
  };
  const lines = rows.map((row, r) => html("tr", "", ...(rows.length > 1 ? [html("th", "", String(r))] : []), ...row.map((text, c) => cell(text, r, c))));
  if (rows.length > 1) lines.unshift(html("tr", "", html("th", ""), ...rows[0].map((_, c) => html("th", "", String(c)))));
  const boxed = form === "grid" && rows.length === 9 && width === 9 ? " boxed" : "";
  const large = form === "grid" && width > 12 ? " large" : "";
  return html("figure", form + boxed + large, html("figcaption", when || other?.text === picture.text ? "" : "changed", html("b", "", name), ` ${when || picture.text}`), html("table", "", ...lines));
}
