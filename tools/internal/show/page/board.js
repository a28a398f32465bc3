// The board, and the sentence beneath it. One square is one unit.
/* exported boardView */

/** @type {Record<Kind, string>} */
const tones = {
  start: "active", place: "active", lift: "active", end: "active",
  safe: "good", solution: "good",
  refused: "bad", outside: "bad", flawed: "bad",
};

/**
 * @param {Replay} replay
 * @returns {(step: Step) => void}
 */
function boardView({ n, steps, wrong }) {
  const root = byId("board", SVGSVGElement);
  const caption = byId("caption", HTMLElement);
  const range = [...Array(n).keys()];
  const squares = range.flatMap((row) => range.map((col) => ({ row, col })));

  // A search that runs off the board gets a spare column on that side to do it in.
  const left = steps.some(({ square }) => square && square.col < 0) ? -1 : 0;
  const right = steps.some(({ square }) => square && square.col >= n) ? n : n - 1;
  /** @type {(square: Square) => Square} */
  const inSight = ({ row, col }) => ({ row, col: clamp(col, left, right) });

  const margin = n * 0.06;
  root.setAttribute("viewBox", `${left - margin} ${-margin} ${right + 1.04 - left + margin} ${n + margin + 0.04}`);
  /** @type {(x: number, y: number, i: number) => SVGElement} */
  const label = (x, y, i) => svg("text", { x, y, "font-size": margin * 0.6 }, String(i));
  const pieces = svg("g", {});
  root.append(
    ...range.flatMap((i) => [label(i + 0.5, -margin / 2, i), label(left - margin / 2, i + 0.5, i)]),
    svg("g", { "shape-rendering": "crispEdges" }, ...squares.map((s) => tile(s, (s.row + s.col) % 2 ? "dark" : "light"))),
    pieces,
  );
  const sides = [left, right].filter((col) => col < 0 || col === n);
  for (const col of sides) pieces.before(...range.map((row) => tile({ row, col }, "spare", 0.08)));

  return (step) => {
    const { kind, attacker, board } = step;
    const isWrong = step.index === wrong?.step;
    const tone = isWrong || (kind === "place" && board.outcome === "not safe") ? "bad" : tones[kind];
    const queens = board.queens.map((col, row) => ({ row, col }));
    const square = step.square && inSight(step.square);

    // A queen that is being lifted still shows what she attacked: that is why she goes.
    const threats = kind === "lift" && step.square ? [...queens, step.square] : queens;
    const shapes = squares
      .filter((s) => s.row >= queens.length && threats.some((queen) => attacks(queen, s)))
      .flatMap((s) => (same(s, square) || (isWrong && same(s, wrong.want)) ? [] : attackedTile(s)));
    if (isWrong && wrong.want) shapes.push(...wantedTile(wrong.want, same(wrong.want, square)));
    if (square) shapes.push(tile(square, `focus ${tone}`, 0.04));
    if (square && square.row === queens.length) shapes.push(piece(square, `${kind === "lift" ? "lifted" : "ghost"} ${tone}`));
    for (const queen of queens.map(inSight)) {
      const own = kind === "solution" ? "good" : same(queen, square) ? tone : "";
      shapes.push(piece(queen, `queen ${own}`));
    }
    if (square && attacker) shapes.push(...ray(inSight(attacker), square));
    // A spare column stands for whichever one the search has run on to.
    for (const side of sides) {
      const stray = [step.square, ...queens].find((s) => s && inSight(s).col === side);
      shapes.push(label(side + 0.5, -margin / 2, stray?.col ?? side));
    }
    pieces.replaceChildren(...shapes);

    root.setAttribute("aria-label", `Queens in columns [${board.queens.join(" ")}]`);
    caption.textContent = step.text;
    caption.className = step.text.length > 80 ? `${tone} long` : tone;
  };
}

/** @type {(a: Square, b: Square | null) => boolean} */
const same = (a, b) => a.row === b?.row && a.col === b.col;

/** @type {(a: Square, b: Square) => boolean} */
const attacks = (a, b) => a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

/** @type {(square: Square, name: string, inset?: number) => SVGElement} */
const tile = ({ row, col }, name, inset = 0) =>
  svg("rect", { class: name, x: col + inset, y: row + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, rx: 2 * inset });

/** @type {(square: Square, name: string) => SVGElement} */
const piece = ({ row, col }, name) => svg("use", { class: name, href: "#queen", x: col + 0.11, y: row + 0.11, width: 0.78, height: 0.78 });

/** @type {(square: Square) => SVGElement[]} */
const attackedTile = (square) => [
  tile(square, "attacked"),
  svg("path", { class: "cross", d: `M${square.col + 0.42} ${square.row + 0.42}l.16 .16m0 -.16l-.16 .16` }),
];

/**
 * Marks where the right search goes.
 * @param {Square} square
 * @param {boolean} crowded whether a queen is drawn there too
 */
function wantedTile(square, crowded) {
  const words = crowded ? [] : ["test", "here"];
  return [
    tile(square, "want", 0.06),
    ...words.map((word, i) => svg("text", { class: "want", x: square.col + 0.5, y: square.row + 0.38 + 0.24 * i }, word)),
  ];
}

/**
 * Rings a queen, and draws an arrow from her to the square that she attacks.
 * @param {Square} from
 * @param {Square} to
 */
function ray(from, to) {
  const [across, down] = [to.col - from.col, to.row - from.row];
  const tip = Math.hypot(across, down) - 0.3;
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  return [
    svg("g", { transform: `translate(${from.col + 0.5} ${from.row + 0.5}) rotate(${turn})` },
      svg("circle", { class: "ring", r: 0.45 }),
      svg("path", { class: "ray", d: `M.46 0H${tip - 0.15}` }),
      svg("path", { class: "arrow", d: `M${tip} 0l-.2 -.13v.26z` })),
  ];
}
