import { type Command, type Upgrade, shellLine, shellQuote } from '../../../server/src/languages/yaml/api';
import type { MigratedObject } from './migration';
import { POLICY } from './resources';
import { orExplain, privateFolder, stopAtFailure } from './shell';

/** What changes while an object is left alone. Without it, two reads of the same object are equal. */
const WITHOUT_STATUS = JSON.stringify({ metadata: { resourceVersion: null }, status: null });

/**
 * Turns a saved object into one to create. ASO links an object to its owner only while it lacks ASO's finalizer, and
 * the last applied configuration repeats the old fields, secrets among them.
 */
const AS_NEW_OBJECT = JSON.stringify({
  metadata: {
    uid: null,
    finalizers: null,
    annotations: { 'kubectl.kubernetes.io/last-applied-configuration': null, [POLICY]: 'skip' },
  },
});

const EVERY_KIND = `"$(kubectl api-resources --namespaced --verbs=list -o name | grep '\\.azure\\.com$' | paste -sd, -)"`;
const UID_AND_OWNERS =
  'jsonpath={range .items[*]}{.metadata.uid} {.kind}/{.metadata.name} {.metadata.ownerReferences[*].uid}{"\\n"}{end}';

/** Reads the saved uids and then the lines of `UID_AND_OWNERS`. Fails if a saved object owns one that is not saved. */
const NO_OTHER_DEPENDENT =
  'NR == FNR { saved[$1]; next } $1 in saved { next } ' +
  '{ for (i = 3; i <= NF; i++) if ($i in saved) { print $2 " would be deleted too, and is not saved."; found = 1 } } ' +
  'END { exit found }';

type Block = 'save' | 'edit' | 'checkAndDelete' | 'create' | 'restorePolicy';
type MigrationCommands = Readonly<Record<Block, Command[]>>;

/** A member with its two files: the object as it was saved, and as it is to be created. */
interface SavedObject extends MigratedObject {
  readonly original: string;
  readonly edited: string;
}

export function migrationCommands(
  unsaved: readonly MigratedObject[],
  upgrade: Upgrade,
  folder: string,
): MigrationCommands {
  const { id, version, dependency } = upgrade;
  const members = unsaved.map((member, index): SavedObject => {
    const file = fileName(member, index, unsaved.length);
    return { ...member, original: `${folder}/original/${file}`, edited: `${folder}/edited/${file}` };
  });
  // The files are named one by one, since Breakwater passes over a folder that git ignores.
  const editedFiles = `${folder}/edited/*.yaml --upgrade ${id}`;
  return {
    save: stopAtFailure([
      privateFolder(folder),
      `mkdir ${folder}/original`,
      ...members.flatMap((member) => [...checkApiVersion(member), `${read(member)} > ${member.original}`]),
    ]),
    edit: stopAtFailure([
      `mkdir ${folder}/edited`,
      `patch=${shellQuote(AS_NEW_OBJECT)}`,
      ...members.flatMap(writeEditedFile),
      `echo ${shellQuote(`versions: { ${dependency.id}: ${version} }`)} > ${folder}/breakwater.yaml`,
      `breakwater fix ${editedFiles} --review`,
    ]),
    checkAndDelete: stopAtFailure([
      ...members.map(checkSaved),
      `breakwater check ${editedFiles}`,
      `${fromFiles(`${folder}/original`, 'jsonpath={.metadata.uid}{"\\n"}')} > ${folder}/uids`,
      `kubectl get ${EVERY_KIND} --all-namespaces -o ${shellQuote(UID_AND_OWNERS)} > ${folder}/owners`,
      `awk ${shellQuote(NO_OTHER_DEPENDENT)} ${folder}/uids ${folder}/owners`,
      ...members.map((member) => `${kubectl('annotate', member)} --overwrite ${POLICY}=skip`),
      ...members.toReversed().map((member) => kubectl('delete', member)),
    ]),
    // `kubectl apply` would record every saved field as applied, and the next apply of the user's own manifest
    // would then remove the labels and annotations that it does not name.
    create: [{ line: `kubectl create --validate=strict -f ${folder}/edited` }],
    restorePolicy: stopAtFailure(members.map(restorePolicy)),
  };
}

/** kubectl takes a folder's files in the order of their names, which puts each owner before what it owns. */
function fileName({ kind, name }: MigratedObject, index: number, count: number): string {
  const position = String(index + 1).padStart(String(count).length, '0');
  const words = `${kind}-${name}`.toLowerCase().replace(/[^a-z\d]+/g, '-');
  return `${position}-${words.slice(0, 100)}.yaml`;
}

/** Without a version, kubectl takes ASO's oldest. A read then lacks the later fields, and a write erases them. */
function kubectl(verb: string, { group, version, kind, name, namespace }: MigratedObject): string {
  const where = namespace === undefined ? [] : [`--namespace=${namespace}`];
  return shellLine(['kubectl', verb, `${kind.toLowerCase()}.${version}.${group}/${name}`, ...where]);
}

function read(member: MigratedObject): string {
  return `${kubectl('patch', member)} --dry-run=client --type=merge --patch ${shellQuote(WITHOUT_STATUS)} -o yaml`;
}

/** An empty local patch is how kubectl prints a part of a file without asking the cluster. */
function fromFiles(path: string, output: string): string {
  return shellLine(['kubectl', 'patch', '--local', '-f', path, '--type=merge', '--patch', '{}', '-o', output]);
}

/**
 * The cluster may hold an object at another version than its manifest names. ASO records the true one in the storage
 * version. Only the dates are compared, since `v1beta20210501` and `v1api20210501` have the same fields.
 */
function checkApiVersion(member: MigratedObject): string[] {
  const { kind, name, version } = member;
  const [, prefix, date] = /^(\D+\d\D+)(\d{8}(?:preview)?)(?:storage)?$/.exec(version) ?? [];
  // The few kinds without a date, such as the MySQL `User`, have one set of fields and no storage version.
  if (prefix === undefined || date === undefined) return [];
  const get = kubectl('get', { ...member, version: `${prefix}${date}storage` });
  const check = `${get} -o go-template='{{or .spec.originalVersion "${date}"}}' | grep -q '${date}$'`;
  return [orExplain(check, `The cluster does not hold ${kind}/${name} at ${version}.`)];
}

function writeEditedFile({ original, edited, owner, hasMigratingOwner }: SavedObject): string[] {
  const asNewObject = (path: string): string =>
    `kubectl patch --local -f ${path} --type=merge --patch "$patch" -o yaml > ${edited}`;
  if (!hasMigratingOwner || !owner) return [asNewObject(original)];
  // Kubernetes deletes an object whose owner's uid is gone. References to other owners stay valid, and are kept.
  const removal =
    `{{range $i, $owner := .metadata.ownerReferences}}{{if eq $owner.kind ${JSON.stringify(owner.kind)}}}` +
    '{"op":"remove","path":"/metadata/ownerReferences/{{$i}}"}{{end}}{{end}}';
  return [
    `removal=$(${fromFiles(original, `go-template=${removal}`)})`,
    `kubectl patch --local -f ${original} --type=json --patch "[$removal]" -o yaml | ${asNewObject('-')}`,
  ];
}

/** A failed read prints nothing, which would equal an empty file. The uid tells one cluster's save from another's. */
function checkSaved(member: SavedObject): string {
  const { original, edited, kind, name } = member;
  const check = `test -s ${original} && test -s ${edited} && ${read(member)} | cmp -s - ${original}`;
  return orExplain(check, `${kind}/${name} is not saved and edited, or has changed since.`);
}

/** The policy is taken from the saved object, because a patch, a chart or a person may have set it. */
function restorePolicy(member: SavedObject): string {
  const saved = fromFiles(member.original, `jsonpath={.metadata.annotations.${POLICY.replaceAll('.', '\\.')}}`);
  // The last word comes out as `POLICY=VALUE`, or as `POLICY-`, which removes the annotation.
  return `policy=$(${saved}) && ${kubectl('annotate', member)} --overwrite "${POLICY}\${policy:+=}\${policy:--}"`;
}
