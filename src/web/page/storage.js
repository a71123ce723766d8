/** One game's saves and settings. localStorage writes at once, so a page that is closing can still use it. */
class SavedTexts {
  /**
   * Throws where storage is blocked.
   * @param {string} game
   */
  constructor(game) {
    this.prefix = `reprise/${game}/`;
    this.storage = localStorage;
  }

  /** @param {string} name */
  read(name) {
    return this.storage.getItem(this.prefix + name);
  }

  names() {
    return Object.keys(this.storage).flatMap((key) => (key.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      this.storage.setItem(this.prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.storage.removeItem(this.prefix + name);
  }
}
