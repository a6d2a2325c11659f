import { Session } from 'node:inspector/promises';
import { afterAll, beforeAll } from 'vitest';

/**
 * Has V8 count the calls of the product's own functions, callbacks included, which is the same work on any machine.
 * The function that it returns gives the calls since the last time that it was asked.
 */
export function callCounter(): () => Promise<number> {
  const session = new Session();
  beforeAll(async () => {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.startPreciseCoverage', { callCount: true });
  });
  afterAll(() => session.disconnect());

  return async () => {
    const { result } = await session.post('Profiler.takePreciseCoverage');
    return result
      .filter(({ url }) => /\/(server\/src|rules)\//.test(url) && !url.includes('/node_modules/'))
      .flatMap(({ functions }) => functions)
      .reduce((sum, { ranges }) => sum + ranges[0]!.count, 0);
  };
}
