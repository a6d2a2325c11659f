/**
 * Rules are synchronous, but parsers load asynchronously, and most runs need few of them.
 * So `Lazy.get` throws `Loading` until its value is there, and `settle` waits and runs the work again.
 * That is sound because checks have no side effects. A `catch` around a check must let `Loading` pass.
 */

export class Loading extends Error {
  constructor(readonly ready: Promise<unknown>) {
    super('A part of Breakwater is still loading. Run this work through settle().');
  }
}

export class Lazy<T> {
  private loaded: { readonly value: T } | undefined;
  private loading: Promise<T> | undefined;

  constructor(private readonly loader: () => Promise<T>) {}

  load(): Promise<T> {
    this.loading ??= this.loader().then((value) => {
      this.loaded = { value };
      return value;
    });
    return this.loading;
  }

  get(): T {
    if (this.loaded) return this.loaded.value;
    throw new Loading(this.load());
  }
}

export async function settle<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Loading)) throw error;
      await error.ready;
    }
  }
}
