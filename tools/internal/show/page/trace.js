// The page of a trace, from the data that trace.go packed.

/**
 * @typedef {object} Picture
 * @property {string} name
 * @property {"plain" | "cells" | "pairs" | "bits" | "grid" | "board"} form
 * @property {string} text
 * @property {string} cells with tabs between them, and line breaks between the rows
 */

/**
 * @typedef {object} Call
 * @property {string} label
 * @property {string} choice the label in the tree
 * @property {string} result
 * @property {string} mark
 * @property {number} caller an index, or -1
 * @property {number} from the line that called it
 * @property {number} enter
 * @property {number} leave
 * @property {number} level among the calls that are counted, or -1
 * @property {number} depth
 * @property {boolean} last
 * @property {boolean} handed
 * @property {boolean} left whether it did not put something back
 * @property {boolean} faulty whether that may be why the code fails
 * @property {boolean} refused whether it is no call, but choices that a condition refused
 */

/**
 * @typedef {object} PackedTrace
 * @property {string} kinds
 * @property {string} marks
 * @property {number[]} calls
 * @property {number[]} rowsAt
 * @property {number[]} places
 * @property {number[]} captions
 * @property {number[]} before
 * @property {number[][]} variables
 * @property {number[]} touched
 * @property {string[]} words
 * @property {[string, Picture["form"], string, string][] | null} pictures
 * @property {number[][] | null} frames
 * @property {number} tree
 * @property {number[] | null} levels
 * @property {number | null} focus
 */

/** @returns {Promise<PackedTrace>} */
function unpack() {
  const bytes = Uint8Array.from(atob(JSON.parse(byId("data", HTMLScriptElement).text)), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {PackedTrace} data */
function showTrace(data) {
  const { kinds, marks, words, before, variables } = data;
  variables.forEach((list, i) => list.forEach((id, j) => {
    list[j] = id === 0 ? variables[i - Math.max(before[i], 1)][j] : id - 1;
  }));
  /** @type {Picture[]} */
  const pictures = (data.pictures ?? []).map(([name, form, text, cells]) => ({ name, form, text, cells }));
  /** @type {Call[]} */
  const calls = (data.frames ?? []).map(([label, choice, result, mark, caller, from, enter, leave, level, depth, flags]) => ({
    label: words[label], choice: words[choice], result: words[result], mark: words[mark], caller, from, enter, leave, level, depth,
    last: !!(flags & 1), handed: !!(flags & 2), left: !!(flags & 4), faulty: !!(flags & 8), refused: !!(flags & 16),
  }));
  /** @type {(step: number) => Place} */
  const placeAt = (step) => {
    const place = words[data.places[step]];
    return { line: parseInt(place), file: place.slice(place.indexOf(" ") + 1) };
  };
  /** @type {(step: number) => Picture[]} */
  const picturesAt = (step) => variables[step].map((id) => pictures[id]);
  /** @type {(step: number) => boolean} */
  const returnsAt = (step) => kinds[step] === "r" || (kinds[step] === "e" && before[step] > 0);

  /** @param {number} step */
  function showCall(step) {
    const call = calls[data.calls[step]];
    const returns = returnsAt(step);
    byId("scope", HTMLElement).textContent = returns ? "Given and shared, on return" : "Variables";
    const caption = byId("caption", HTMLElement);
    caption.textContent = words[data.captions[step]];
    const tone = step === data.focus || (returns && call?.faulty) ? "bad" : kinds[step] === "a" ? "good" : "active";
    caption.className = caption.textContent.length > 80 ? `${tone} long` : tone;

    const room = 8;
    const stack = [];
    for (let c = call, { line } = placeAt(step); c && stack.length <= room; line = c.from, c = calls[c.caller]) {
      stack.unshift([c.label, line ? `:${line}` : ""]);
    }
    if (stack.length === 0) stack.push(["no call is under way", ""]);
    showStack(byId("stack", HTMLElement), stack, room);
  }

  start({
    last: kinds.length - 1,
    focus: data.focus ?? undefined,
    turn: (step) => !!(Number(marks[step]) & 1),
    mark: (step) => !!(Number(marks[step]) & 2),
    view: (seek) => {
      const source = sourceView(placeAt(data.focus ?? 0));
      const tree = callsView(calls.slice(0, data.tree), data.levels ?? [], seek);
      return (step) => {
        showCall(step);
        source(placeAt(step));
        tree(step, data.rowsAt[step]);
        showPictures(picturesAt(step), picturesAt(step - before[step]), words[data.touched[step]], returnsAt(step));
      };
    },
  });
}

unpack().then(showTrace);
