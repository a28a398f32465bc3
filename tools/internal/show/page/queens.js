// The page of a replay on a board.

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
