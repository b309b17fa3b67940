import { decode, encode } from "@msgpack/msgpack";
import type { ClientMessage, ServerMessage } from "./generated";

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;
/** A live town sends a frame every second, so this much silence is a dead line that nobody hung up. */
const SILENCE_MS = 15_000;

interface Listener {
  message(message: ServerMessage): void;
  closed(reason: string): void;
  /** Whether frames are due; a paused replay sends none. */
  expectsFrames(): boolean;
}

/** The line to `/ws`. It dials again by itself, for as long as the page is open. */
export class Socket {
  private socket?: WebSocket;
  private retry = FIRST_RETRY_MS;
  private heard = 0;

  constructor(private readonly listener: Listener) {}

  open(): void {
    this.dial();
    setInterval(() => {
      if (!this.listener.expectsFrames()) this.heard = performance.now();
      if (this.socket && performance.now() - this.heard > SILENCE_MS) this.drop("");
    }, SILENCE_MS / 3);
  }

  /** Says whether the message left. Nothing is queued: an old step or line would only surprise. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(encode(message, { ignoreUndefined: true }));
    return true;
  }

  private dial(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      const message = decode(data) as ServerMessage;
      this.heard = performance.now();
      if (message.t === "key") this.retry = FIRST_RETRY_MS;
      this.listener.message(message);
    };
    socket.onclose = ({ reason }) => this.drop(reason);
    this.socket = socket;
    this.heard = performance.now();
  }

  private drop(reason: string): void {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
    this.listener.closed(reason);
    // Spread out, so that a restarted server is not met by every visitor at once.
    setTimeout(() => this.dial(), this.retry * (0.75 + Math.random() / 2));
    this.retry = Math.min(LAST_RETRY_MS, this.retry * 2);
  }
}
