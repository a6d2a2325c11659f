import { expect, test } from 'vitest';
import { callCounter } from '../../../support/call-count';
import { marksChecker } from './marks';

const takeCallCount = callCounter();
const expectMarks = marksChecker(/duplicate/, 'v0.24.1');

test('ten times the controllers are at most twelve times the work', { timeout: 120_000 }, async () => {
  const workFor = async (count: number) => {
    const kinds = Array.from({ length: count }, (_, index) => `Kind${index}`);
    const files = kinds.map((kind) => [
      `lib/${kind}.go`,
      `type ${kind} struct{}
      func (r *${kind}) Setup(mgr ctrl.Manager) { ctrl.NewControllerManagedBy(mgr).For(&${kind}{}).Complete(r) }`,
    ]);
    const calls = kinds.map((kind) => `_ = (&lib.${kind}{}).Setup(mgr)`);
    await takeCallCount();
    await expectMarks({ ...Object.fromEntries(files), 'main.go': `func main() {\n${calls.join('\n')}\n}` });
    return takeCallCount();
  };
  // Both sizes are past the number of syntax trees that are kept, so both pay for parsing a file again.
  const [small, large] = [await workFor(20), await workFor(200)];
  expect(small).toBeGreaterThan(10_000);
  expect(large / small).toBeLessThanOrEqual(12);
});
