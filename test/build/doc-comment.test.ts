import { expect, test } from 'vitest';
import { docComment } from '../../scripts/build/doc-comment';

const SOURCE = `// Package hull floats.
package hull

// KeelBolt holds.
type KeelBolt struct {
	// Depth of a bolt.
	Depth int
	// Width of a bolt.
	Width int
}

// Keel steadies.
//
//	Indented.
type Keel struct {
	// DepthLimit is another field.
	DepthLimit int

	// Depth of a keel.
	Depth int
	Bare  int
}

type Mast struct {
	// Width of a mast.
	Width int
}

// Lift a bolt.
func (b *KeelBolt) Lift() {}

// Lift a keel.
func (k *Keel) Lift() {}

var (
	// Launch is in a group.
	Launch = launch
)
`;

test.each([
  ['hull', 'Package hull floats.'],
  ['hull.Keel', 'Keel steadies.\n\n\tIndented.'],
  ['hull.Keel.Depth', 'Depth of a keel.'],
  ['hull.Keel.Lift', 'Lift a keel.'],
  ['hull.Launch', 'Launch is in a group.'],
  ['hull.Keel.Bare', undefined],
  ['hull.Keel.Width', undefined],
  ['hull.Sail', undefined],
])('the doc comment of %s', (symbol, expected) => {
  expect(docComment(SOURCE, symbol)).toBe(expected);
});
