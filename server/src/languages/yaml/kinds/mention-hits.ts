import type { Risk } from '../../../engine/model/fix';
import { groupBy } from '../../../engine/model/group-by';
import type { TextEdit } from '../../../engine/text/edits';
import { CannotEdit, SHARED, type DocumentChange, type PendingFix } from '../edits/fix';
import { insertItemBefore } from '../edits/insert';
import { isOnlyApiVersion } from '../semantics/helm/values';
import type { LocalHit } from '../semantics/links/search';
import type { Mention } from '../semantics/mentions/mentions';
import { clauseAround, matchesAnyVersion, mayReadVersion } from '../semantics/mentions/policies';
import { withdrawnMentions, type Removals } from '../semantics/mentions/withdrawn';
import { identityOf } from '../semantics/objects/objects';
import type { FileContext } from '../semantics/objects/sites';
import { successorsOf, type VersionRemoval } from '../semantics/objects/version-removal';
import { literalAt, occurrences } from '../syntax/nodes';
import { quoteAt, writeScalar } from '../syntax/scalars';
import { buildFixes } from './hits';
import { versionFixes } from './version-fixes';

/** The hits of `api-version-removed` in policies, values, `lookup` calls and other text. */
export function mentionHits(context: FileContext, removals: Removals): LocalHit[] {
  // Once one alternative names a served version the others are no longer reported, so they change together.
  const scopeOf = ({ scope, rule, group }: Mention): string => (rule ? scope : `${scope} ${group}`);
  return [...groupBy(withdrawnMentions(context, removals), scopeOf).values()].flatMap((together) => {
    const fixes = buildFixes(context.file.path, together[0].document, fixesOf(context, removals.spec, together));
    // A version in a list is mentioned once for each of the groups beside it.
    return [...groupBy(together, ({ start }) => start).values()].map(([mention]) => ({
      ...fixes,
      span: { start: mention.start, end: mention.end },
      subject: subjectOf(mention),
      message: `${context.rule.message} ${consequenceOf(mention)}`,
      anchors: [mention.start],
    }));
  });
}

function fixesOf(context: FileContext, spec: VersionRemoval, together: [Mention, ...Mention[]]): PendingFix[] {
  const [first] = together;
  const change = (_: string, choice: number): DocumentChange => changeOf(context, spec, together, choice);
  const places = new Set(together.map(({ start }) => start)).size;
  // Until the old version is gone, a policy that named only the new one would let requests in the old one through.
  const validFrom = first.policy && !isAddedTo(first) ? context.rule.since : undefined;
  return versionFixes(spec, first, change, isAddedTo(first) ? 'Add' : undefined).map((fix) => ({
    ...fix,
    title: places > 1 ? `${fix.title} (${places} places)` : fix.title,
    validFrom,
  }));
}

/** A policy's list of versions gains the new one and keeps the old, so that it guards both releases. */
function isAddedTo({ policy, form }: Mention): boolean {
  return policy !== undefined && form === 'listed';
}

function subjectOf({ owner, form, kinds, group }: Mention): string {
  if (owner) return identityOf(owner);
  return `${form === 'lookup' ? 'lookup' : 'value'}/${[...kinds.slice(0, 1), group].join('.')}`;
}

function consequenceOf({ policy, form, group, version }: Mention): string {
  const name = `\`${group}/${version}\``;
  if (form === 'lookup') return `This \`lookup\` asks for ${name}, and fails on a cluster without it.`;
  return policy ? `This policy names ${name} and no version that replaces it.` : `This value names ${name}.`;
}

function changeOf(context: FileContext, spec: VersionRemoval, mentions: Mention[], choice: number): DocumentChange {
  const edits = new Map<string, TextEdit>();
  for (const mention of mentions) {
    const version = successorsOf(spec, mention)[choice] ?? mention.version;
    const place = isAddedTo(mention) ? mention.node?.parent : mention;
    edits.set(`${place?.start} ${version}`, editOf(mention, version));
  }
  const risk = mentions.map((mention) => riskOf(context, mention)).find(Boolean);
  return { edits: [...edits.values()], risk: risk || undefined };
}

function editOf(mention: Mention, version: string): TextEdit {
  const { document, node, start, end } = mention;
  if (node && occurrences(node) > 1) throw new CannotEdit(SHARED);
  if (literalAt(node?.parent, 'op') === 'test')
    throw new CannotEdit('The patch tests for it. Change it with the object.');
  if (document.source(mention) !== mention.version) throw new CannotEdit('Its value is written with escapes.');
  if (!node || !isAddedTo(mention)) return { start, end, text: version };
  if (mention.templated) throw new CannotEdit('A template or a pattern completes the version.');
  return insertItemBefore(document, node, writeScalar(version, quoteAt(document.stream.text, node.start)));
}

function riskOf({ project, file }: FileContext, mention: Mention): Risk {
  const { policy, rule, node, form, version, kinds } = mention;
  if (form === 'lookup') return false;
  if (!policy) {
    const isFollowed = form === 'whole' && isOnlyApiVersion(project, file.path, mention, version);
    return !isFollowed && 'what reads this value may rely on the old version';
  }
  if (!isAddedTo(mention)) return 'the policy then applies to that version instead';
  // A `*` would also take in the kinds that never had the old version.
  if (rule && matchesAnyVersion(policy, rule) && !kinds.some((kind) => kind.startsWith('*'))) {
    return mayReadVersion(policy) && 'the policy then gets objects in that version, and must be able to read them';
  }
  const exempts = node && clauseAround(node)?.holder?.name?.startsWith('exclude');
  return exempts ? 'requests in that version are then exempt too' : 'the policy then applies to that version too';
}
