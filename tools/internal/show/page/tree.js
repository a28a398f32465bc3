// The search tree, on a canvas: it can have thousands of boards.
//
// Each leaf has a slot of its own, and a board stands over the middle of its
// leaves. When the slots do not all fit, a window follows the search. A board
// then stands over those of its leaves that are in the window, so the path from
// the root is always in sight.
/* exported treeView */

/** @typedef {{board: Board, parent?: Spot, first: number, last: number, x: number, y: number}} Spot */

/**
 * Gives each board the first and last slot of its leaves.
 * @param {Board} root
 */
function layOut(root) {
  /** @type {Map<Board, Spot>} */
  const spots = new Map();
  let slots = 0;
  /** @type {(board: Board, parent?: Spot) => void} */
  const visit = (board, parent) => {
    const spot = { board, parent, first: slots, last: slots, x: 0, y: 0 };
    spots.set(board, spot);
    if (board.children.length === 0) slots++;
    for (const child of board.children) visit(child, spot);
    spot.last = slots - 1;
  };
  visit(root);
  return { spots, slots };
}

/**
 * @param {Replay} replay
 * @param {(step: number) => void} seek
 * @returns {(step: Step) => void}
 */
function treeView({ n, steps, boards }, seek) {
  const canvas = byId("canvas", HTMLCanvasElement);
  const frame = byId("frame", HTMLElement);
  const zoom = byId("zoom", HTMLButtonElement);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const { spots, slots } = layOut(boards[0]);
  const solved = boards.filter((board) => board.outcome === "solution");
  byId("illegal", HTMLElement).hidden = !boards.some((board) => board.outcome === "not safe");

  // The slot that each step is about: its board's nearest to the step before.
  let slot = 0;
  const slotOf = steps.map(({ board }) => {
    const { first, last } = /** @type {Spot} */ (spots.get(board));
    return (slot = clamp(slot, first, last));
  });

  let step = steps[0];
  let camera = NaN; // the slot at the left of the window
  let gliding = 0;
  /** @type {Spot[]} */
  let drawn = [];

  function draw() {
    const { clientWidth: width, clientHeight: height } = frame;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const gap = height / (n + 1.45); // between rows
    const full = Math.min(gap * 0.39, rem * 1.1); // the radius of a board that has room
    const margin = rem * 3.8;
    const room = width - margin - rem;
    const fitting = Math.max(Math.floor(room / (full * 2.7)), 1);
    const shown = zoom.ariaPressed === "true" ? slots : Math.min(slots, fitting);
    const pitch = room / shown;
    zoom.hidden = slots <= fitting;

    const goal = clamp(slotOf[step.index] - Math.floor(shown * 0.7), 0, slots - shown);
    const far = Math.abs(goal - camera);
    camera = far > 0.02 && far < shown && shown < slots && !still.matches ? camera + (goal - camera) * 0.25 : goal;
    cancelAnimationFrame(gliding);
    if (camera !== goal) gliding = requestAnimationFrame(draw);

    drawn = [];
    for (const spot of spots.values()) {
      const inWindow = (clamp(spot.first, camera, camera + shown - 1) + clamp(spot.last, camera, camera + shown - 1)) / 2;
      spot.x = margin + (clamp(inWindow, spot.first, spot.last) - camera + 0.5) * pitch;
      spot.y = (spot.board.queens.length + 0.35) * gap;
      if (spot.board.reached <= step.index && spot.x > -pitch && spot.x < width + pitch) drawn.push(spot);
    }

    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` }); // whole pixels stay sharp
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    const brush = { pen, rem, gap, full, radius: Math.min(full, Math.max(pitch * 0.4, rem * 0.06)), ...palette(canvas) };
    paintTree(brush, drawn, step, solved);
    paintRows(brush, n, margin);
  }

  /** @param {MouseEvent} event */
  const under = ({ offsetX, offsetY }) => {
    /** @param {Spot} spot */
    const distance = (spot) => Math.hypot(spot.x - offsetX, spot.y - offsetY);
    return drawn.filter((spot) => distance(spot) < 20).sort((a, b) => distance(a) - distance(b)).at(0);
  };
  canvas.addEventListener("mousemove", (event) => {
    const board = under(event)?.board;
    canvas.style.cursor = board ? "pointer" : "";
    canvas.title = board ? `[${board.queens.join(" ")}]` : "";
  });
  canvas.addEventListener("click", (event) => {
    const spot = under(event);
    if (spot) seek(spot.board.reached);
  });
  zoom.addEventListener("click", () => {
    zoom.ariaPressed = String(zoom.ariaPressed !== "true");
    draw();
  });
  new ResizeObserver(draw).observe(frame);

  return (next) => {
    step = next;
    draw();
  };
}

/**
 * Reads the colours that panels.css gives the canvas, in the theme of the moment.
 * @param {HTMLCanvasElement} canvas
 */
function palette(canvas) {
  const style = getComputedStyle(canvas);
  return {
    ink: style.color, panel: style.backgroundColor, muted: style.outlineColor, font: style.fontFamily,
    active: style.borderTopColor, good: style.borderRightColor, bad: style.borderBottomColor, twig: style.borderLeftColor,
  };
}

/**
 * @typedef {ReturnType<typeof palette> &
 *   {pen: CanvasRenderingContext2D, rem: number, gap: number, full: number, radius: number}} Brush
 */

/**
 * @param {Brush} brush
 * @param {Spot[]} spots
 * @param {Step} step
 * @param {Board[]} solved
 */
function paintTree(brush, spots, step, solved) {
  const { pen, rem, radius, full } = brush;
  const path = lineage([step.board]);
  const fruitful = lineage(solved.filter(({ decided }) => decided <= step.index));
  /** @param {Spot} spot */
  const outcomeOf = ({ board }) => (board.decided <= step.index ? board.outcome : "");

  /** @type {(some: Spot[], colour: string, width: number) => void} */
  const edges = (some, colour, width) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    for (const { x, y, parent } of some) {
      if (!parent) continue;
      pen.beginPath();
      pen.moveTo(parent.x, parent.y);
      pen.lineTo(x, y);
      pen.stroke();
    }
  };
  const fine = clamp(radius * 0.11, 0.6, rem * 0.1);
  const standing = spots.filter(({ board }) => path.has(board));
  edges(spots, brush.twig, fine);
  edges(spots.filter(({ board }) => fruitful.has(board)), brush.good, fine * 1.6);
  edges(standing, brush.active, rem * 0.18);

  for (const spot of spots) {
    const outcome = outcomeOf(spot);
    if (outcome === "dead end") paintCross(brush, spot);
    if (outcome === "solution") paintStar(brush, spot);
    if (!path.has(spot.board) && radius > rem * 0.2) paintBoard(brush, spot, radius, outcome, false);
  }
  for (const spot of standing) paintBoard(brush, spot, full, outcomeOf(spot), true);
}

/**
 * Returns the boards, and all that lead to them.
 * @param {Board[]} boards
 */
function lineage(boards) {
  const all = new Set(boards);
  for (const { parent } of all) if (parent) all.add(parent);
  return all;
}

/**
 * Paints a board as a disc that shows the column of its last queen.
 * @param {Brush} brush
 * @param {Spot} spot
 * @param {number} radius
 * @param {Outcome} outcome
 * @param {boolean} standing
 */
function paintBoard(brush, { x, y, board }, radius, outcome, standing) {
  const { pen, rem } = brush;
  const tone = { "dead end": brush.bad, "not safe": brush.bad, solution: brush.good, "": standing ? brush.active : brush.twig }[outcome];
  pen.beginPath();
  if (outcome === "not safe") pen.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
  else pen.arc(x, y, board.parent ? radius : radius / 2, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: standing ? tone : brush.panel, strokeStyle: tone, lineWidth: Math.max(radius * 0.11, 1) });
  pen.fill();
  pen.stroke();
  if (board.parent && radius > rem * 0.35) {
    Object.assign(pen, { fillStyle: standing ? brush.panel : brush.ink, font: `bold ${radius * 1.3}px ${brush.font}`, textAlign: "center" });
    pen.fillText(String(board.queens.at(-1)), x, y + radius * 0.47, radius * 1.7);
  }
}

/** @type {(brush: Brush, spot: Spot) => void} */
function paintCross({ pen, radius, rem, bad }, { x, y }) {
  const arm = Math.max(radius * 0.3, rem * 0.07);
  const middle = y + radius * 1.3 + arm;
  Object.assign(pen, { strokeStyle: bad, lineWidth: arm * 0.55 });
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(x - side, middle - arm);
    pen.lineTo(x + side, middle + arm);
  }
  pen.stroke();
}

/** @type {(brush: Brush, spot: Spot) => void} */
function paintStar({ pen, radius, full, rem, good }, { x, y }) {
  const size = Math.max(radius * 0.58, rem * 0.27);
  pen.beginPath();
  for (let point = 0; point < 10; point++) {
    const [reach, angle] = [point % 2 ? size * 0.45 : size, (point * Math.PI) / 5];
    pen.lineTo(x + reach * Math.sin(angle), y + full * 1.15 + size - reach * Math.cos(angle));
  }
  pen.fillStyle = good;
  pen.fill();
}

/**
 * Names the rows down the left, where the tree fades out behind them.
 * @type {(brush: Brush, n: number, margin: number) => void}
 */
function paintRows({ pen, rem, gap, muted, font }, n, margin) {
  const fade = pen.createLinearGradient(margin - rem * 0.1, 0, margin + rem * 0.3, 0);
  fade.addColorStop(0, "#000");
  fade.addColorStop(1, "#0000");
  Object.assign(pen, { globalCompositeOperation: "destination-out", fillStyle: fade });
  pen.fillRect(0, 0, margin + rem * 0.3, (n + 2) * gap);
  Object.assign(pen, { globalCompositeOperation: "source-over", fillStyle: muted, font: `${rem * 0.75}px ${font}`, textAlign: "left" });
  for (let row = 0; row < n; row++) pen.fillText(`row ${row}`, rem * 0.9, (row + 1.35) * gap + rem * 0.27);
}
