// What the viewer has chosen is kept after the # of the address, so that a reload or a link shows the same.
/* exported address */

const address = (() => {
  const read = () => new URLSearchParams(location.hash.slice(1));
  let values = read();
  let due = 0;
  addEventListener("hashchange", () => { values = read(); });
  return {
    /** @type {(name: string) => string} */
    get: (name) => values.get(name) ?? "",

    /**
     * Writes a moment later, since a browser allows only so many changes a second.
     * @param {string} name
     * @param {string} value
     */
    set(name, value) {
      if (value) values.set(name, value);
      else values.delete(name);
      clearTimeout(due);
      due = setTimeout(() => history.replaceState(null, "", `#${values}`), 200);
    },

    /**
     * Calls a function now, and whenever the viewer changes the address.
     * @param {() => void} listener
     */
    follow(listener) {
      addEventListener("hashchange", listener);
      listener();
    },
  };
})();
