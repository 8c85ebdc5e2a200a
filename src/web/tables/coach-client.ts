// Asks the coach, which thinks in a worker so that the screen never stutters. The worker starts at the first question.
import { type Remote, wrap } from 'comlink';
import { type Message, message } from '../../messages/message.ts';
import { languageName } from '../../words/languages.ts';
import { hasModel, readModel, startCoach } from '../files.ts';
import type { Questions } from './coach.worker.ts';

interface Thread {
  readonly worker: Worker;
  readonly answers: Remote<Questions>;
  /** Rejects if the worker cannot be loaded, in which case no answer would ever come. */
  readonly broken: Promise<never>;
}

function start(): Thread {
  const worker = startCoach();
  worker.addEventListener('message', async ({ data, ports: [reply] }) => {
    if (data.model) reply?.postMessage(await readModel(data.model).catch(() => null));
  });
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, answers: wrap(worker), broken };
}

type Answer<Q extends keyof Questions> = Awaited<ReturnType<Questions[Q]>>;

/** What to say if this copy of the app cannot coach a game in that language. */
export const missingModel = (language = 'en'): Message | null =>
  hasModel(language) ? null : message('file.noModel', { language: languageName({ code: language }) });

export class CoachClient {
  #thread: Thread | undefined;

  async ask<Q extends keyof Questions>(question: Q, ...args: Parameters<Questions[Q]>): Promise<Answer<Q>> {
    this.#thread ??= start();
    const { worker, answers, broken } = this.#thread;
    const answer = answers[question] as unknown as (...args: unknown[]) => Promise<Answer<Q>>;
    try {
      return await Promise.race([answer(...args), broken]);
    } catch (error) {
      // The worker may be broken, so the next question gets a new one. Those still waiting fail too.
      if (this.#thread?.worker === worker) this.#thread = undefined;
      worker.dispatchEvent(new Event('error'));
      worker.terminate();
      throw error;
    }
  }
}
