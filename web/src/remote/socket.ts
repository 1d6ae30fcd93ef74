// Carries a room's messages over a WebSocket, and opens it again whenever it is lost.

import type { Room } from "../../generated/pions_web";
import { session } from "../session/device";

/** The server is heard every ten seconds. A phone that slept for longer may not know it is cut off. */
const DOUBT_MS = 12_000;

export class Socket {
  #socket: WebSocket | undefined;
  /** Gives up on a silent socket, or opens the next. */
  #timer: number | undefined;
  #heardAt = 0;
  readonly #closing = new AbortController();

  constructor(
    private readonly room: Room,
    private readonly onNews: () => void,
  ) {
    const { signal } = this.#closing;
    const check = () => {
      const isLive = this.#socket && Date.now() - this.#heardAt < DOUBT_MS;
      if (!document.hidden && !isLive) this.open();
    };
    document.addEventListener("visibilitychange", check, { signal });
    addEventListener("online", () => this.open(), { signal });
    this.open();
  }

  /** Connects afresh, which also tells the server the player's name and language. */
  open(): void {
    this.#drop();
    const socket = new WebSocket(this.room.socket(session));
    this.#socket = socket;
    socket.onopen = () => {
      this.room.opened();
      this.flush();
    };
    socket.onmessage = ({ data }) => {
      this.room.receive(String(data));
      this.#heardAt = Date.now();
      this.#expect();
      this.onNews();
    };
    socket.onclose = () => this.#lose();
    this.#expect();
  }

  /** Sends what the room has to say. What cannot be sent is said again on the next socket. */
  flush(): void {
    for (const text of this.room.outgoing()) {
      if (this.#socket?.readyState !== WebSocket.OPEN) return;
      this.#socket.send(text);
      this.#expect();
    }
  }

  close(): void {
    this.#closing.abort();
    this.#drop();
  }

  #expect(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), this.room.patience());
  }

  #lose(): void {
    this.#drop();
    const pause = this.room.lost();
    if (pause !== undefined) this.#timer = setTimeout(() => this.open(), pause);
    this.onNews();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
