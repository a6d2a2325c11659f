import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Checker } from '../../server/src/engine/check/checker';
import type { FileReport } from '../../server/src/engine/model/finding';
import { EditLog } from '../../server/src/engine/text/edit-log';
import { applyEdits } from '../../server/src/engine/text/edits';
import { fuzz } from '../support/fuzz';
import { memoryProject, REPOSITORY, type Files } from '../support/memory';
import { toyHost } from './toy';

const host = toyHost({
  2: [{ name: 'b2' }, { name: 's2', impact: 'silent' }],
  3: [{ name: 'b3' }, { name: 's3', impact: 'silent' }],
});
const path = (name: string) => `${REPOSITORY}/${name}`;

test('an edit that leaves a file’s facts alone does not check its neighbours again', async () => {
  const files: Files = { 'a.sh': 's2', 'b.sh': 'b2' };
  const project = memoryProject(files, host);
  const checker = new Checker(project, { next: true });
  const first = checker.check(path('a.sh'));

  files['b.sh'] = 'moved b2';
  project.changed([path('b.sh')]);
  expect(checker.check(path('a.sh'))).toBe(first);

  files['b.sh'] = 'fixed';
  project.changed([path('b.sh')]);
  expect(checker.takeStale()).toContain(path('a.sh'));
  expect(checker.check(path('a.sh')).findings).toEqual([]);
});

test('after any edits, rechecking only what is stale gives what a fresh check gives', async () => {
  const text = fc
    .array(fc.constantFrom('b2', 's2', 'b3', 's3', 'x', '\n', '!'), { maxLength: 4 })
    .map((words) => words.join(' '));
  const change = fc.oneof(
    fc.tuple(fc.constantFrom('a.sh', 'b.sh', 'sub/c.sh', 'sub/d.sh'), fc.option(text)),
    fc.tuple(fc.constantFrom('pin.sh', 'sub/pin.sh'), fc.option(fc.constantFrom('=1.0.0', '=2.0.0', '>=2.0.0'))),
    fc.tuple(
      fc.constant('breakwater.yaml'),
      fc.option(fc.constantFrom('versions: {toy: 1.0.0}', 'rules: {toy-2/b2: off}')),
    ),
  );
  const shown = (reports: Iterable<FileReport>) =>
    [...reports]
      .flatMap(({ path, findings, skipped }) => [
        ...findings.map((f) => `${path} ${f.rule.id} ${f.span.start} ${f.past}`),
        ...skipped.map(() => path),
      ])
      .sort();

  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 25, size: 'max' }), async (changes) => {
      const files: Files = {};
      const project = memoryProject(files, host);
      const checker = new Checker(project, { next: true });
      const reports = new Map<string, FileReport>();
      for (const [name, content] of changes) {
        const existed = name in files;
        if (content === null) delete files[name];
        else files[name] = content;
        if (existed && content !== null) project.changed([path(name)]);
        else project.moved([path(name)]);
        for (const report of checker.checkAll([path(name), ...checker.takeStale()])) reports.set(report.path, report);

        const fresh = new Checker(memoryProject(files, host), { next: true });
        expect(shown(reports.values())).toEqual(shown(await fresh.checkAll(Object.keys(files).map(path))));
      }
    }),
    fuzz(100),
  );
});

test('passes of edits fold into one list against the original text', () => {
  const pass = fc.array(fc.tuple(fc.nat(5), fc.nat(4), fc.string({ maxLength: 4 })), { maxLength: 5 });
  fc.assert(
    fc.property(fc.string({ minLength: 10, maxLength: 30 }), fc.array(pass, { maxLength: 5 }), (original, passes) => {
      let log = new EditLog<number>(original);
      for (const [number, steps] of passes.entries()) {
        const { after } = log;
        let cursor = 0;
        const edits = steps.map(([gap, length, text]) => {
          const start = Math.min(cursor + gap, after.length);
          cursor = Math.min(start + length, after.length);
          return { start, end: cursor, text, fixes: [number] };
        });
        log = log.with(edits);
        expect(log.after).toBe(applyEdits(after, edits));
      }
      const used = passes.flatMap((steps, number) => (steps.length > 0 ? [number] : []));
      expect(new Set(log.changes.flatMap(({ fixes }) => fixes))).toEqual(new Set(used));
    }),
    fuzz(500),
  );
});

test('the prefilter finds just the rules whose triggers are all there, however they overlap', () => {
  const letters = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('toy', 't', 'oy', '.'), minLength: 1, maxLength });
  const triggers = fc.array(fc.array(letters(4), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(triggers), letters(12), (all, text) => {
      const { catalog } = memoryProject(
        {},
        toyHost({ 2: all.map((groups, index) => ({ name: `r${index}`, triggers: groups })) }),
      ).settingsIn('/');
      const expected = catalog.rules.filter((rule) =>
        rule.triggers.every((group) => group.some((trigger) => text.includes(trigger))),
      );
      expect(catalog.prefilter('toy').candidates(text)).toEqual(expected);
    }),
    fuzz(500),
  );
});
