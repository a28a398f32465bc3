// Which rows of the call tree are folded away.
/* exported Folds */

class Folds {
  /** The calls from this level on are folded. */
  #level = Infinity;
  /** @type {Set<number>} the rows that are otherwise than their level says */
  #turned = new Set();
  /** @type {number[]} the rows that are left */
  shown = [];

  /** @param {Call[]} tree */
  constructor(tree) {
    this.tree = tree;
  }

  /** Takes the folds from the address. */
  load() {
    this.#level = Number(address.get("level") || Infinity);
    this.#turned = new Set(address.get("fold").split(".").filter(Boolean).map(Number));
    this.#list();
  }

  /** @param {number} row */
  isParent(row) {
    return this.tree[row + 1]?.depth > this.tree[row].depth;
  }

  /** @param {number} row */
  isFolded(row) {
    return this.isParent(row) && this.tree[row].level >= this.#level !== this.#turned.has(row);
  }

  /** @param {number} row */
  toggle(row) {
    if (!this.#turned.delete(row)) this.#turned.add(row);
    this.#save();
  }

  /**
   * Folds every call from a level on, or opens them all if that is so already.
   * @param {number} level
   */
  toggleLevel(level) {
    this.#level = level === this.#level ? Infinity : level;
    this.#turned.clear();
    this.#save();
  }

  /** @param {number} level */
  startsAt(level) {
    return level === this.#level;
  }

  /**
   * Opens all that hides a row.
   * @param {number} row
   */
  reveal(row) {
    for (let above = this.tree[row].caller; above >= 0; above = this.tree[above].caller) {
      if (this.isFolded(above) && !this.#turned.delete(above)) this.#turned.add(above);
    }
    this.#save();
  }

  /**
   * Returns the line that shows a row, or else the folded call that holds it.
   * @param {number} row
   */
  lineOf(row) {
    return this.shown.findLastIndex((other) => other <= row);
  }

  #save() {
    address.set("level", Number.isFinite(this.#level) ? String(this.#level) : "");
    address.set("fold", [...this.#turned].join("."));
    this.#list();
  }

  #list() {
    let hiddenBelow = Infinity;
    this.shown = [...this.tree.keys()].filter((row) => {
      const { depth } = this.tree[row];
      if (depth > hiddenBelow) return false;
      hiddenBelow = this.isFolded(row) ? depth : Infinity;
      return true;
    });
  }
}
