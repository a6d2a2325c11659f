import type { Check } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { directoryOf } from '../../../engine/text/paths';
import { insertInto } from '../edits/builders';
import { callersOf } from '../module/callers';
import { readsOf } from '../module/references';
import { splitPath } from '../module/scopes';
import type { Spec } from '../schema';
import { documentAt } from '../syntax/document';
import { attributeNamed, textOf } from '../syntax/model';
import { ignoredHits, stopIgnoring } from './hits';
import { renaming } from './renamed';

export const readChanged: Check<Spec<'read-changed'>> = function* (context, spec) {
  const { project, file } = context;
  for (const { reference, step, position, subject } of readsOf(context, spec)) {
    const { traversal, steps } = reference;
    const inText = file.text.startsWith('${', traversal.start - 2) && !traversal.whole && position === steps.length - 1;
    if (spec.interpolated && !inText) continue;
    const document = documentAt(project, file.path);
    const fixes = spec.to === undefined ? [] : [renaming(document, step, splitPath(spec.path).name, spec.to, spec)];
    yield { span: step, subject, fixes };
  }
};

export const nowSensitive: Check<Spec<'now-sensitive'>> = function* (context, spec) {
  const { project, file } = context;
  for (const { reference, step, subject } of readsOf(context, spec)) {
    const { blocks, attribute } = reference.traversal;
    const [output] = blocks;
    if (output?.type !== 'output' || attribute.name !== 'value' || output.broken) continue;
    if (attributeNamed(output, 'sensitive') || textOf(file, attribute.value).includes('sensitive(')) continue;
    // Only a root module's outputs must be marked.
    if (callersOf(project, directoryOf(file.path)).length > 0) return;
    const edits = insertInto(documentAt(project, file.path), output, [{ name: 'sensitive', value: { literal: true } }]);
    const fix: Fix = { title: 'Mark the output as sensitive', safety: 'review', edits };
    yield { span: step, subject, fixes: [fix] };
  }
};

export const ignored: Check<Spec<'ignored'>> = (context, spec) =>
  ignoredHits(context, spec, (entry) => stopIgnoring(entry, 'review'));
