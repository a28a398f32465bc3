// The page of a replay on a board, from the data that queens.go packed.

/** @typedef {{row: number, col: number}} Square */
/** @typedef {{caller: number, call: string, file: string, line: number}} Frame */
/** @typedef {"" | "dead end" | "solution" | "not safe"} Outcome */
/** @typedef {"start" | "safe" | "refused" | "outside" | "place" | "lift" | "solution" | "flawed" | "end"} Kind */

/**
 * A board that the search reached.
 * @typedef {object} Board
 * @property {number[]} queens
 * @property {Board | undefined} parent
 * @property {Board[]} children
 * @property {number} reached the step that first reached it
 * @property {Outcome} outcome
 * @property {number} decided the step from which its outcome is known
 */

/**
 * @typedef {object} Step
 * @property {number} index
 * @property {Kind} kind
 * @property {string} text
 * @property {Board} board the queens that stand after it
 * @property {number} frame the innermost call, or -1
 * @property {Square | null} square
 * @property {Square | null} attacker
 * @property {{tested: number, placed: number, solutions: number}} totals
 */

/**
 * @typedef {object} Replay
 * @property {number} n
 * @property {Step[]} steps
 * @property {Board[]} boards the empty one first, and each after its parent
 * @property {Frame[]} frames
 * @property {{step: number, want: Square | null} | null} wrong
 */

/** @typedef {[number, number] | null} Pair */

/**
 * @typedef {object} Packed
 * @property {number} n
 * @property {[number, number, number, number, Pair, Pair, number, number, number][]} steps
 * @property {[number, number, number, Outcome, number][]} nodes
 * @property {Frame[]} frames
 * @property {string[]} words
 * @property {[number, Pair] | null} wrong
 */

/** @returns {Replay} */
function readReplay() {
  /** @type {Packed} */
  const { n, steps, nodes, frames, words, wrong } = JSON.parse(byId("data", HTMLScriptElement).text);
  /** @param {Pair} pair */
  const toSquare = (pair) => pair && { row: pair[0], col: pair[1] };

  /** @type {Board[]} */
  const boards = [];
  for (const [above, col, reached, outcome, decided] of nodes) {
    const parent = above < 0 ? undefined : boards[above];
    const board = { queens: parent ? [...parent.queens, col] : [], parent, children: [], reached, outcome, decided };
    parent?.children.push(board);
    boards.push(board);
  }
  return {
    n,
    boards,
    frames,
    wrong: wrong && { step: wrong[0], want: toSquare(wrong[1]) },
    steps: steps.map(([kind, text, board, frame, square, attacker, tested, placed, solutions], index) => ({
      index,
      kind: /** @type {Kind} */ (words[kind]),
      text: words[text],
      board: boards[board],
      frame,
      square: toSquare(square),
      attacker: toSquare(attacker),
      totals: { tested, placed, solutions },
    })),
  };
}

/** @param {Replay} replay */
function showQueens(replay) {
  const { steps, wrong } = replay;
  start({
    last: steps.length - 1,
    focus: wrong?.step,
    turn: (i) => ["place", "lift", "solution"].includes(steps[i].kind),
    mark: (i) => steps[i].kind === "solution",
    view: (seek) => {
      const views = [boardView(replay), treeView(replay, seek), memoryView(replay)];
      const source = sourceView(placeOf(replay, steps[1]));
      return (i) => {
        for (const view of views) view(steps[i]);
        source(placeOf(replay, steps[i]));
        for (const [id, count] of Object.entries(steps[i].totals)) byId(id, HTMLElement).textContent = number(count);
      };
    },
  });
}

showQueens(readReplay());
