// What the browser keeps. If it refuses to, a value lasts as long as the page.

/** @param {() => Storage} storage */
function shelf(storage) {
  /** @type {Record<string, string>} */
  const refused = {};
  const entries = () => {
    try {
      return /** @type {Record<string, string>} */ ({ ...storage(), ...refused });
    } catch {
      return refused;
    }
  };
  return {
    /** @param {string} name */
    get: (name) => entries()[name] ?? '',
    /** @param {string} prefix */
    under: (prefix) => Object.entries(entries()).filter(([name]) => name.startsWith(prefix)),
    /**
     * @param {string} name
     * @param {string} value
     */
    set(name, value) {
      try {
        storage().setItem(name, value);
      } catch {
        refused[name] = value;
      }
    },
    /** @param {string} name */
    remove(name) {
      delete refused[name];
      if (name in entries()) storage().removeItem(name);
    },
  };
}

/** What all tabs share. It outlasts them. */
export const onDevice = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
