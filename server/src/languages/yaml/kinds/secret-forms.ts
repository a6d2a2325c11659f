import type { Dependency, Triggers } from '../../../engine/model/rule';
import type { LocalFix } from '../edits/fix';
import { generatedEntries, type GeneratedEntry } from '../semantics/kustomize/secret-generators';
import type { LocalHit } from '../semantics/links/search';
import { formatPath, parsePath } from '../semantics/objects/field-path';
import type { FieldSelector } from '../semantics/objects/selector';
import type { FileContext } from '../semantics/objects/sites';
import { valueAt } from '../syntax/nodes';
import { scalarValue, type ScalarValue } from '../syntax/scalars';
import { fieldHits, valueFix } from './hits';

/** A rule about a key of a Secret's `stringData` also holds where that key is under `data` or in a `secretGenerator`. */

interface SecretRule extends FieldSelector {
  readonly new?: ScalarValue;
}

function secretKeysOf({ group, object, path }: SecretRule): string[] {
  if (!group.includes('') || !object?.includes('Secret')) return [];
  return [path].flat().flatMap((one) => {
    const [first, key, deeper] = parsePath(one);
    return first === 'stringData' && key !== undefined && deeper === undefined ? [key] : [];
  });
}

/** A kustomization need not hold the Secret's kind or version, nor the key if that is in an env file. */
export function secretTriggers(spec: SecretRule, { installedBy }: Dependency): Triggers | undefined {
  const keys = secretKeysOf(spec);
  if (keys.length < [spec.path].flat().length || keys.includes('*')) return undefined;
  return [
    [...keys, ...(installedBy?.secrets ?? [])],
    [...keys, 'secretGenerator'],
    ['Secret', 'secretGenerator', 'stringData', '/data/'],
  ];
}

export function hitsInOtherForms(
  context: FileContext,
  spec: SecretRule,
  accepts: (value: string) => boolean,
): LocalHit[] {
  const { project, file, rule } = context;
  const { secrets = [] } = rule.upgrade.dependency.installedBy ?? {};
  return secretKeysOf(spec).flatMap((key) => [
    ...encodedHits(context, spec, key, accepts),
    ...generatedEntries(project, file.path, key, secrets)
      .filter(({ value }) => !accepts(value))
      .map((entry) => generatedHit(context, spec, entry)),
  ]);
}

function encodedHits(
  context: FileContext,
  spec: SecretRule,
  key: string,
  accepts: (value: string) => boolean,
): LocalHit[] {
  return fieldHits(context, { ...spec, path: formatPath(['data', key]) }, (field) => {
    const encoded = scalarValue(field.node);
    // The API server lets `stringData` win.
    if (typeof encoded !== 'string' || valueAt(field.object.root, 'stringData', key)) return undefined;
    if (accepts(Buffer.from(encoded, 'base64').toString())) return undefined;
    if (spec.new === undefined) return {};
    const fix = valueFix(field, Buffer.from(String(spec.new)).toString('base64'));
    return {
      fixes: [{ ...fix, title: `Change to \`${String(spec.new)}\`, in base64`, validFrom: context.rule.since }],
    };
  });
}

function generatedHit({ rule }: FileContext, spec: SecretRule, entry: GeneratedEntry): LocalHit {
  const { document, secret = '', span, written, file } = entry;
  const hit = {
    span: { start: span.start, end: span.end },
    subject: `Secret/${secret}`,
    message: file && `${rule.message} It is set in \`${file}\`.`,
    anchors: [span.start],
  };
  if (spec.new === undefined) return hit;
  const text = String(spec.new);
  if (!written || document.tree.problem || !/^[\w./-]*$/.test(text)) {
    return { ...hit, noFix: `Change the value to \`${text}\` by hand.` };
  }
  const title = `Change to \`${text}\``;
  const fix: LocalFix = { title, safety: 'review', validFrom: rule.since, edits: [{ ...written, text }] };
  return { ...hit, fixes: [fix] };
}
