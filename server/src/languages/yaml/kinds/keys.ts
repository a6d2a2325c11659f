import { validityOf } from '../../../engine/catalog/fields';
import { atLeast } from '../../../engine/model/version';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { CannotEdit, extentOf, isMovable, isOpen, isPathStep } from '../edits/layout';
import { gather, moveEntry } from '../edits/move';
import { removeEntry, type Change } from '../edits/remove';
import { inlineEntry, renameKey, rivalOf, wrapEntry } from '../edits/restructure';
import { formatPath, parsePath, sharedLength } from '../objects/field-path';
import type { Inlined, Moved, Removed, Renamed, RestrictedKeys, Wrapped } from '../schema';
import type { Document } from '../syntax/document';
import {
  allMembers,
  childrenOf,
  descendants,
  membersNamed,
  MERGE_KEY,
  resolved,
  type Entry,
  type Mapping,
  type Node,
} from '../syntax/nodes';
import { isNull, scalarValue, typeOf } from '../syntax/scalars';
import { branchAt } from '../syntax/template';
import { fieldHits, type Field, type FieldCheck } from './hits';
import { removePath, requireMergeable } from './in-patches';

/** The kinds of rule whose fix deletes a key, renames it or takes it elsewhere. */

export const removed: FieldCheck<Removed> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const { document, entry } = field;
    if (spec.oldType && (typeOf(resolved(field.node)) ?? spec.oldType) !== spec.oldType) return undefined;
    if (spec.safety === 'none') return {};
    const destination = context.bumpedTo ?? context.module.version;
    if (spec.backIn !== undefined && destination !== undefined && atLeast(destination, spec.backIn)) {
      return {
        noFix: `It is back in ${spec.backIn} in another form, so it is not deleted on the way there.`,
        fixedLater: true,
      };
    }
    const change = (): Change => (isPathStep(entry) ? removePath(field) : removeEntry(document, own(field)));
    const title = `Delete \`${entry.name ?? ''}\`${spec.safety === 'review' ? ', and lose what it configures' : ''}`;
    return { drafts: [{ title, safety: spec.safety, ...validityOf(spec), change }] };
  });

export const renamed: FieldCheck<Renamed> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const { document, entry } = field;
    const value = resolved(entry.value);
    const inner = spec.inline !== undefined && value.type === 'mapping' ? membersNamed(value, spec.inline) : [];
    const change = (): Change => {
      const rival = rivalOf(document, field.within, spec.to, own(field));
      if (rival) return dropDuplicate(document, entry, rival);
      const edits = [renameKey(document, entry, spec.to)];
      if (spec.inline === undefined) return { edits };
      if (inner.length > 1) throw new CannotEdit(`\`${spec.inline}\` is written more than once.`);
      if (inner.length === 0) {
        const isKnown = value.type === 'mapping' ? !isOpen(document, value) : isNull(value);
        return { edits, doubt: isKnown ? undefined : `though its value may still have a \`${spec.inline}\` level` };
      }
      if (entry.value !== value || value.aliases?.length || inner[0]?.entry.mapping !== value) {
        throw new CannotEdit('Its value is shared through an anchor.');
      }
      requireMergeable(context, field, inner[0].entry);
      const inlining = inlineEntry(document, inner[0].entry);
      return { ...inlining, edits: [...edits, ...inlining.edits] };
    };
    const title = `Rename to \`${spec.to}\`${inner.length > 0 ? ` and promote its \`${spec.inline ?? ''}\`` : ''}`;
    return { drafts: [{ title, safety: spec.safety, ...validityOf(spec), change }] };
  });

export const inlined: FieldCheck<Inlined> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const title = `Promote the contents of \`${field.entry.name ?? ''}\``;
    const change = (): Change => {
      requireMergeable(context, field, field.entry);
      return inlineEntry(field.document, own(field));
    };
    return { drafts: [{ title, safety: spec.safety, ...validityOf(spec), change }] };
  });

export const moved: FieldCheck<Moved> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const [from, to] = [parsePath(spec.path), parsePath(spec.to)];
    const shared = sharedLength(from, to);
    const keys = to.slice(shared);
    const node = resolved(field.node);
    const value = node.type === 'scalar' ? scalarValue(node) : undefined;
    if (
      spec.pattern !== undefined &&
      value !== undefined &&
      value !== null &&
      !matchesPattern(spec.pattern, String(value))
    ) {
      return { noFix: `\`${formatPath(keys)}\` does not accept this value.` };
    }
    const change = (): Change => {
      const moving = move(field, from.length - 1 - shared, keys);
      if (keys.length > 1 && isNull(node))
        return { ...moving, doubt: `which leaves \`${keys[0] ?? ''}\` empty, not null` };
      const unjudged = spec.pattern !== undefined && value === undefined;
      return unjudged ? { ...moving, doubt: 'which may reject the value that is filled in' } : moving;
    };
    return {
      drafts: [{ title: `Move to \`${formatPath(keys)}\``, safety: spec.safety, ...validityOf(spec), change }],
    };
  });

/** Moves a field to `keys` below the mapping that lies `levels` above its own. */
function move(field: Field, levels: number, keys: readonly string[]): Change {
  const { document } = field;
  const entry = own(field);
  let mapping: Mapping | undefined = entry.mapping;
  for (let level = 0; level < levels; level++) {
    mapping = field.via || mapping?.aliases?.length ? undefined : mapping?.holder?.mapping;
  }
  if (!mapping) throw new CannotEdit('It is shared through an anchor, or lies in a JSON patch.');

  let into: Entry | Mapping = mapping.holder && levels > 0 ? mapping.holder : mapping;
  let depth = 0;
  for (const key of keys) {
    const existing: Entry | undefined = mapping && rivalOf(document, mapping, key, entry);
    if (!existing) break;
    if (existing.mapping !== mapping) throw new CannotEdit('Its new place is shared through an anchor.');
    if (++depth === keys.length) return dropDuplicate(document, entry, existing);
    into = existing;
    mapping = existing.value.type === 'mapping' ? existing.value : undefined;
  }
  if (depth > 0 && mapping?.entries.length) {
    // The keys of a reference exclude each other, so a second one may contradict the first.
    return { ...moveEntry(document, entry, into, keys.slice(depth)), doubt: 'beside keys that may contradict it' };
  }
  if (depth > 0 || levels > 0) return moveEntry(document, entry, into, keys.slice(depth));
  if (keys.length === 1) return { edits: [renameKey(document, entry, keys.join())] };
  return wrapEntry(document, entry, keys);
}

export const wrapped: FieldCheck<Wrapped> = (context, spec) =>
  fieldHits(context, spec, (field) => {
    const { document } = field;
    const change = (): Change => {
      const entry = own(field);
      const find = (name: string): Entry | undefined =>
        entry.name === name ? entry : rivalOf(document, field.within, name, entry);
      const [existing, body] = [find(spec.to), find(spec.inline)];
      const entries = spec.keys.flatMap((key) => find(key) ?? []);
      if ([existing, body, ...entries].some((other) => other && other.mapping !== entry.mapping)) {
        throw new CannotEdit('A part of it is shared through an anchor.');
      }
      if (existing && body)
        throw new CannotEdit(`Both \`${spec.inline}\` and \`${spec.to}\` are set. Merge them by hand.`);
      if (body) requireMergeable(context, field, body);
      const holder = existing ?? body;
      const inside = holder?.value.type === 'mapping' ? holder.value : undefined;
      const twin = inside && rivalOf(document, inside, entry.name ?? '', entry);
      if (twin && entry !== body) return dropDuplicate(document, entry, twin);
      const missing = entries.filter((other) => !inside || !rivalOf(document, inside, other.name ?? '', other));
      const gathering = missing.length > 0 ? gather(document, batchOf(missing, entry), spec.to, holder) : { edits: [] };
      return body ? { ...gathering, edits: [renameKey(document, body, spec.to), ...gathering.edits] } : gathering;
    };
    return {
      drafts: [{ title: `Move into \`${spec.to}\``, safety: spec.safety, ...validityOf(spec), change }],
    };
  });

/** In a flow mapping neighbours share a comma, so they move one at a time. */
function batchOf(entries: readonly Entry[], current: Entry): readonly Entry[] {
  if (!current.mapping.flow) return entries.toSorted((a, b) => a.start - b.start);
  return entries.includes(current) ? [current] : entries.slice(0, 1);
}

/** One fix moves this many keys at most, since each of their findings carries it. */
const LARGEST_BATCH = 50;

export const restrictedKeys: FieldCheck<RestrictedKeys> = (context, spec) => {
  const { to: moveTo } = spec;
  const isStray = ({ name }: Entry): boolean => name !== undefined && name !== moveTo && !spec.allowed.includes(name);
  return fieldHits(context, { ...spec, path: `${spec.path}.*` }, (field) => {
    const { document, entry } = field;
    if (!isStray(entry)) return undefined;
    const name = entry.name ?? '';
    const message = `${context.rule.message} \`${name}\` is not one of them.`;
    if (moveTo === undefined) {
      return {
        message,
        drafts: [
          {
            title: `Delete \`${name}\`, and lose what it configures`,
            safety: 'review',
            change: () => removeEntry(document, own(field)),
          },
        ],
      };
    }
    const change = (): Change => {
      const holder = rivalOf(document, field.within, moveTo, own(field));
      if (field.within !== entry.mapping || (holder && holder.mapping !== entry.mapping)) {
        throw new CannotEdit('It is shared through an anchor.');
      }
      const isNew = (other: Entry): boolean =>
        holder?.value.type !== 'mapping' || !rivalOf(document, holder.value, other.name ?? '', other);
      if (!isNew(entry)) throw new CannotEdit(`\`${moveTo}\` sets \`${name}\` too.`);
      const branch = branchAt(document.stream, entry.start);
      const first = entry.index - (entry.index % LARGEST_BATCH);
      const strays = entry.mapping.entries
        .slice(first, first + LARGEST_BATCH)
        .filter(
          (other) =>
            other.name !== MERGE_KEY &&
            isStray(other) &&
            isNew(other) &&
            branchAt(document.stream, other.start) === branch,
        );
      return gather(document, batchOf(strays, entry), moveTo, holder);
    };
    return {
      message,
      drafts: [
        {
          title: `Move under \`${moveTo}\`, where it may not take effect`,
          safety: 'review',
          validFrom: context.rule.since,
          change,
        },
      ],
    };
  });
};

/** The field's entry, unless taking it away would only uncover another of the same name. */
function own({ entry, within }: Field): Entry {
  if (allMembers(within).some(({ entry: other }) => other.name === entry.name && other.mapping !== entry.mapping)) {
    throw new CannotEdit('A merge key brings in another value for it.');
  }
  return entry;
}

function dropDuplicate(document: Document, entry: Entry, rival: Entry): Change {
  const describe = (root: Node): string =>
    JSON.stringify(
      descendants(root).map((node) => [
        node === root ? '' : node.holder?.name,
        node.type === 'scalar' && !node.opaque
          ? scalarValue(node)
          : 'flow' in node
            ? [node.type, childrenOf(node).length]
            : document.source(node),
      ]),
    );
  const { stream } = document;
  const plain = [entry, rival].every((one) => isMovable(document, one.start, extentOf(document, one).end));
  if (
    !plain ||
    branchAt(stream, entry.start) !== branchAt(stream, rival.start) ||
    describe(entry.value) !== describe(rival.value)
  ) {
    throw new CannotEdit(`\`${rival.name ?? ''}\` is set too, and may differ. Merge the two by hand.`);
  }
  return removeEntry(document, entry);
}
