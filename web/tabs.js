// Keeps this tab up with the others: it reads what they have changed before it takes the pen.

const LONGEST_WAIT_MS = 2000; // for storage that does not answer

export class Tabs {
  #others = new BroadcastChannel("newton-blackbox-records");
  /** The player's events, while the news is being read. @type {unknown[][] | null} */
  #waiting = null;
  #isExchanging = false;
  #timer = 0;
  #hasAskedToPersist = false;
  #saves;
  #send;

  /**
   * @param {typeof import("./saves.js")} saves
   * @param {(...event: unknown[]) => void} send hands an event to the Newton
   */
  constructor(saves, send) {
    this.#saves = saves;
    this.#send = send;
    this.#others.onmessage = () => this.attend();
  }

  get isWaiting() {
    return Boolean(this.#waiting);
  }

  /** @param {unknown[]} event */
  input(...event) {
    if (this.#waiting) this.#waiting.push(event);
    else this.#send(...event);
  }

  attend() {
    if (!this.#waiting) this.#timer = setTimeout(() => this.#goOn(), LONGEST_WAIT_MS);
    this.#waiting ??= [];
    this.#send("look");
    if (!this.#isExchanging) this.#goOn();
  }

  #goOn() {
    const events = this.#waiting ?? [];
    this.#waiting = null;
    clearTimeout(this.#timer);
    for (const event of events) this.#send(...event);
  }

  /** @param {string} json as game/store/mirror.py sends it */
  async exchange(json) {
    /** @type {Parameters<typeof import("./saves.js").exchange>} */
    const [since, reliedOn, writes] = JSON.parse(json);
    this.#isExchanging = true;
    // Both before and after: this tab may be frozen or closed by the time that its commit ends.
    if (writes.length) this.#others.postMessage("");
    const answer = await this.#saves.exchange(since, reliedOn, writes);
    if (writes.length) this.#others.postMessage("");
    this.#isExchanging = false;
    this.#send("exchanged", JSON.stringify(answer)); // which may start another
    if (!this.#isExchanging) this.#goOn();
    // Firefox puts this to the player, so it waits until there is something to lose.
    if (!this.#hasAskedToPersist && writes.some(([, kind]) => kind === "finished" || kind === "notes")) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
}
