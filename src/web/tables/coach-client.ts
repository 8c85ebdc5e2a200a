// Asks the coach, which thinks in a worker so that the stage never stutters. The worker starts at the first question.
import type { Answer, Questions } from './coach.worker.ts';

export class CoachClient {
  #worker: Worker | undefined;
  #asked = 0;
  readonly #waiting = new Map<number, (answer: Answer) => void>();

  ask<Q extends keyof Questions>(question: Q, ...args: Parameters<Questions[Q]>) {
    const id = ++this.#asked;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, question, args });
    return new Promise<Awaited<ReturnType<Questions[Q]>>>((resolve, reject) => {
      this.#waiting.set(id, ({ value, error }) => (error ? reject(new Error(error)) : resolve(value as never)));
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => (data.error ? this.#fail(data.error) : this.#settle(data));
    worker.onerror = () => this.#fail('The coach could not be loaded.');
    return worker;
  }

  #settle(answer: Answer): void {
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }

  /** A worker remembers a failed download, so the next question gets a new one. */
  #fail(error: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const id of this.#waiting.keys()) this.#settle({ id, error });
  }
}
