import { describe, expect, test } from 'vitest';
import { callCounter } from '../../support/call-count';
import { fix, type Files } from '../../support/memory';
import { goMod, WEBHOOK } from './samples';

const takeCallCount = callCounter();

const [HEADER, DEFAULTER] = WEBHOOK.split(/(?=type Cart)/) as [string, string];
const EARLY_VALIDATOR = `${DEFAULTER.replace('Defaulter', 'Validator').replace(/func \(c \*Cart\) Default.*\n/, '')}
func (c *Cart) ValidateCreate() error { return nil }
func (c *Cart) ValidateUpdate(old runtime.Object) error { return c.ValidateCreate() }
func (c *Cart) ValidateDelete() error { return nil }
`;

describe.each([
  ['old defaulters', 'v0.19.7', HEADER, DEFAULTER, 'controller-runtime-0.20'],
  [
    'validators without warnings',
    'v0.14.6',
    HEADER.replace('import (', 'import (\n\t"k8s.io/apimachinery/pkg/runtime"'),
    EARLY_VALIDATOR,
    'controller-runtime-0.15',
  ],
])('ten times the %s', (_, version, header, code, upgrade) => {
  test.each<[string, (types: string[]) => Files]>([
    ['a file each', (types) => Object.fromEntries(types.map((type, index) => [`v1/t${index}.go`, header + type]))],
    ['one file', (types) => ({ 'v1/t.go': header + types.join('\n') })],
  ])('in %s are at most twelve times the work to find and fix', { timeout: 120_000 }, async (_name, layOut) => {
    const workFor = async (count: number) => {
      const types = Array.from({ length: count }, (_, index) => code.replaceAll('Cart', `Cart${index}`));
      await takeCallCount();
      const files = { 'go.mod': goMod(version), ...layOut(types) };
      const { applied } = await fix(files, { upgrades: [upgrade], bump: true });
      expect(new Set(applied.map(({ finding }) => /Cart\d+/.exec(finding.subject)?.[0])).size).toBeGreaterThanOrEqual(
        count,
      );
      return takeCallCount();
    };
    // Both sizes are past the number of syntax trees that are kept, so both pay for parsing a file again.
    const [small, large] = [await workFor(20), await workFor(200)];
    expect(small).toBeGreaterThan(50_000);
    expect(large / small).toBeLessThanOrEqual(12);
  });
});
