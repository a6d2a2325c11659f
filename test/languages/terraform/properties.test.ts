import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allows,
  oldestAllowed,
  parseConstraint,
  raise,
} from '../../../server/src/languages/terraform/semantics/constraint';
import { atLeast } from '../../../server/src/engine/model/version';
import { commentsIn, tokensOf } from '../../../server/src/languages/terraform/syntax/scanner';
import { loadFixtures } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';
import { check, fix } from '../../support/memory';
import { objection, read } from './hcl2json';
import { versions } from './samples';

const comments = (text: string) => commentsIn(text).map(({ start, end }) => text.slice(start, end).trim());
const accepted = async (text: string) => (await objection(text)) === undefined;

/** Each top-level block of the fixtures that has a finding, without its comments. */
const BLOCKS = ['google-5', 'google-6', 'google-7', 'google-8']
  .flatMap((upgrade) => loadFixtures(upgrade))
  .flatMap(({ input }) => input['main.tf'] ?? [])
  .flatMap((text) => read(text).blocks.map(({ start, end }) => text.slice(start, end)))
  .filter((block) => block.includes('# expect'))
  .map((block) => `${block.replace(/ *# (expect|fine).*/g, '')}\n`);

const PIECES = [
  ...'{}[]()"\\=,.?:#$%~*\n\t é🌊',
  '\r\n',
  '${',
  '%{',
  '/*',
  '*/',
  '//',
  '<<EOT\n',
  '\nEOT\n',
  'null',
  'a',
];
const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40 });
const blocks = fc.uniqueArray(fc.constantFrom(...BLOCKS), {
  minLength: 1,
  maxLength: 3,
  selector: (block) => block.split('{')[0],
});

/** Ways of writing a line that leave the file valid. */
const RESTYLINGS: ((line: string, id: number) => string)[] = [
  (line, id) => `${line} # note ${id}`,
  (line, id) => `${line} /* note ${id} */`,
  (line, id) => `${line} /* note\n${id} */`,
  (line, id) => `// note ${id}\n${line}`,
  (line, id) => `/* note ${id} */ ${line}`,
  (line, id) => line.replace(' = ', ` /* note ${id} */ = `),
  (line, id) => line.replace(' = ', ` = /* note ${id} */ `),
  (line, id) => line.replace(/ = ([\w".]+)$/, ` = ( # note ${id}\n$1\n)`),
  (line) => line.replace(/ = ([\w".]+)$/, ' = var.on ? $1 : null'),
  (line) => line.replace(/ = ([\w".]+|\[\])$/, ' = var.anything'),
  (line) => line.replace(/ = "([\w/]*)"$/, ' = <<-EOT\n  $1\n  EOT'),
  (line) => line.replace(/^ +/, '\t'),
  (line) => line.trim().replace(/ += /, '='),
  (line) => `${line}\r`,
  (line) => `\n${line}  `,
];

const restyled = fc
  .tuple(blocks, fc.array(fc.tuple(fc.nat(), fc.constantFrom(...RESTYLINGS)), { maxLength: 12 }), fc.boolean())
  .map(([chosen, changes, fold]) => {
    const text = chosen.join('\n');
    const lines = (fold ? text.replace(/\{\n *(\w+ += [\w".]+)\n *\}/g, '{ $1 }') : text).split('\n');
    const byLine = new Map(changes.map(([at, restyle]) => [at % lines.length, restyle]));
    const keep = text.includes('<<');
    return lines.map((line, index) => (keep ? line : (byLine.get(index)?.(line, index) ?? line))).join('\n') + '\n';
  });

const damaged = fc
  .tuple(
    blocks,
    fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 3 }),
  )
  .map(([chosen, cuts]) =>
    cuts.reduce(
      (text, [at, length, piece]) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length),
      chosen.join('\n'),
    ),
  );

describe('the scanner', () => {
  test('covers any text with tokens in order, leaving out only blanks', () => {
    const property = fc.property(fc.oneof(noise, damaged), (text) => {
      let at = 0;
      for (const { start, end } of tokensOf(text)) {
        expect(start >= at && end >= start && end <= text.length).toBe(true);
        expect(text.slice(at, start)).toMatch(/^[ \t]*$/);
        at = end;
      }
      expect(text.slice(at)).toMatch(/^[ \t]*$/);
      read(text);
    });
    fc.assert(property, fuzz(300));
  });

  test("finds no fault in what HashiCorp's parser accepts", async () => {
    const property = fc.asyncProperty(fc.oneof(restyled, damaged), async (text) => {
      if (read(text).problems.length > 0) expect(await accepted(text)).toBe(false);
    });
    await fc.assert(property, fuzz(150));
  });
});

describe('constraints', () => {
  const version = fc
    .tuple(fc.integer({ min: 3, max: 7 }), fc.array(fc.constantFrom(0, 1, 45, 84), { maxLength: 2 }))
    .map((parts) => parts.flat().join('.'));
  const term = fc
    .tuple(fc.constantFrom('', '=', '!=', '>', '>=', '<', '<=', '~>'), fc.constantFrom('', ' '), version)
    .map((parts) => parts.join(''));
  const constraint = fc.array(term, { minLength: 1, maxLength: 3 }).map((terms) => terms.join(', '));

  test('any text is read or refused', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789.,<>=!~ -vx') });
    const property = fc.property(text, (written) => {
      const terms = parseConstraint(written);
      if (terms) expect(parseConstraint(raise(terms, '5.45.2'))).toBeDefined();
    });
    fc.assert(property, fuzz(300));
  });

  test('a raised one allows the target and nothing before its series, is never lowered, and then stays', () => {
    const property = fc.property(constraint, fc.constantFrom('5.45.2', '6.50.0'), (text, target) => {
      const before = parseConstraint(text)!;
      const raised = raise(before, target);
      const after = parseConstraint(raised)!;
      if (atLeast(oldestAllowed(before), target)) expect(raised).toBe(text);
      else if (!text.includes('!=')) expect(allows(after, target), raised).toBe(true);
      expect(atLeast(oldestAllowed(after), target.replace(/\d+$/, '0')), raised).toBe(true);
      expect(atLeast(oldestAllowed(after), oldestAllowed(before)), raised).toBe(true);
      expect(raise(after, target)).toBe(raised);
    });
    fc.assert(property, fuzz(500));
  });
});

describe('fixes', () => {
  const options = { to: { google: '8' }, bump: true, review: true };
  const inModule = (text: string) => ({ 'versions.tf': versions('~> 4.84'), 'main.tf': text });

  test('of a valid file parse, keep every comment and leave nothing for a second run', async () => {
    const property = fc.asyncProperty(restyled, async (text) => {
      fc.pre(await accepted(text));
      const { files, held, skipped } = await fix(inModule(text), options);
      const after = files['main.tf']!;
      expect([...held, ...skipped].map(({ reason }) => reason)).toEqual([]);
      expect(await accepted(after), after).toBe(true);
      expect(comments(after)).toEqual(expect.arrayContaining(comments(text)));
      expect((await fix(files, options)).changed).toEqual({});
    });
    await fc.assert(property, fuzz(60));
  });

  test('of a damaged file crash no rule, add no syntax error and lose no comment', async () => {
    const property = fc.asyncProperty(damaged, async (text) => {
      const { skipped } = await check(inModule(text), options);
      expect(skipped.filter(({ cause }) => cause !== 'syntax')).toEqual([]);
      const after = (await fix(inModule(text), options)).files['main.tf']!;
      expect(read(after).problems.length).toBeLessThanOrEqual(read(text).problems.length);
      expect(comments(after)).toEqual(expect.arrayContaining(comments(text)));
    });
    await fc.assert(property, fuzz(60));
  });
});
