// The port that a server listens on: at first for this computer alone, or for its networks too.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from './errors.ts';

export class Listener {
  readonly #http: Server;
  #port: number;
  #lan = false;
  #widening: Promise<void> | undefined;

  constructor(http: Server, port: number) {
    this.#http = http;
    this.#port = port;
  }

  get port(): number {
    return this.#port;
  }

  /** Whether other machines can connect. */
  get lan(): boolean {
    return this.#lan;
  }

  /** Rejects with one sentence if the port cannot be used. */
  async listen(lan: boolean): Promise<void> {
    try {
      await once(this.#http.listen(this.#port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
    } catch (error) {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const why = taken
        ? 'is taken, perhaps by another Primetime; stop that, or'
        : `cannot be used (${messageOf(error)});`;
      throw new Error(`Port ${this.#port} ${why} choose another with --port.`);
    }
    this.#port = (this.#http.address() as AddressInfo).port;
    this.#lan = lan;
  }

  /** Listens on every network from now on; open connections carry on. If it rejects, it listens as it did before. */
  widen(): Promise<void> {
    this.#widening ??= this.#listenAgain().finally(() => {
      this.#widening = undefined;
    });
    return this.#widening;
  }

  async #listenAgain(): Promise<void> {
    // Linux gives a port to every address only once it is free on each.
    this.#http.close();
    try {
      await this.listen(true);
    } catch (error) {
      await this.listen(false);
      throw error;
    }
  }
}
