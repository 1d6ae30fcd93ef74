// A real `pions-server` on loopback, behind a relay that a test can cut.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { test } from "@playwright/test";
import { DIST } from "./host";

/** `PIONS_SERVER`, or else what `cargo build --workspace` makes. */
const PROGRAM =
  process.env.PIONS_SERVER ?? join(import.meta.dirname, "../../target/debug/pions-server");

export class Server {
  /** The relay's, which stays the same through restarts. */
  port = 0;
  /** While this is on, what the server sends is lost on the way. */
  swallows = false;
  #process: ChildProcess | undefined;
  #ownPort = 0;
  readonly #sockets = new Set<Socket>();

  readonly #relay = createServer((client) => {
    if (!this.#ownPort) return void client.destroy();
    const server = connect(this.#ownPort, "127.0.0.1");
    client.pipe(server);
    server.on("data", (bytes) => this.swallows || client.write(bytes));
    server.on("close", () => client.end());
    client.on("close", () => server.destroy());
    for (const socket of [client, server]) this.#sockets.add(socket.on("error", () => {}));
  });

  async start(): Promise<void> {
    const flags = ["--listen", "127.0.0.1:0", "--site", DIST];
    const child = spawn(PROGRAM, [...flags, "--data", test.info().outputPath("rooms")]);
    this.#process = child;
    const [said] = await once(child.stdout, "data");
    this.#ownPort = Number(/:(\d+)\//.exec(String(said))?.[1]);
    if (this.#relay.listening) return;
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    this.port = (this.#relay.address() as AddressInfo).port;
  }

  /** Ends every connection, as a network that fails does. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
    this.swallows = false;
  }

  async kill(): Promise<void> {
    this.#ownPort = 0;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    this.#process = undefined;
  }

  async stop(): Promise<void> {
    await this.kill();
    this.cut();
    this.#relay.close();
  }
}
