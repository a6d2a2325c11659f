import { isDeepStrictEqual } from 'node:util';
import { interned } from '../engine/text/interned';

/** One question to the disk, with its answer for each path. What was built on an answer holds until that changes. */
export class DiskAnswers<Answer> {
  private readonly answers = new Map<string, Answer>();

  constructor(private readonly ask: (path: string) => Answer) {}

  get(path: string): Answer {
    if (!this.answers.has(path)) this.set(path, this.ask(path));
    return this.answers.get(path) as Answer;
  }

  set(path: string, answer: Answer): void {
    this.answers.set(interned(path), answer);
  }

  /** Asks again about some paths, or about all. */
  haveChanged(paths: readonly string[] = [...this.answers.keys()]): boolean {
    return paths.some((path) => this.answers.has(path) && !isDeepStrictEqual(this.ask(path), this.answers.get(path)));
  }
}
