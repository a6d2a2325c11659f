import {
  shellLine,
  shellQuote,
  type Command,
  type Upgrade,
  type VersionRemoval,
} from '../../../server/src/languages/yaml/api';
import { privateFolder, stopAtFailure } from './shell';

/** For each CRD, a line such as `managedclusters.v1api20231001storage.containerservice.azure.com`. */
const STORED_TYPES =
  '{{range $crd := .items}}{{range .spec.versions}}{{if .storage}}' +
  '{{$crd.spec.names.plural}}.{{.name}}.{{$crd.spec.group}}{{"\\n"}}{{end}}{{end}}{{end}}';

/** For each object, a line that ends in `GROUP/STORAGE_VERSION/ORIGINAL_VERSION`. */
const OBJECTS =
  '{{range .items}}{{.metadata.namespace}} {{.kind}} {{.metadata.name}} ' +
  '{{.apiVersion}}{{with .spec.originalVersion}}/{{.}}{{end}}{{"\\n"}}{{end}}';

/**
 * Exports every object at the API version that it was written in, which only its storage version records. One
 * `kubectl get` of a kind would give all of its objects at the oldest version, without the fields that came later.
 */
export function exportCommands({ id, version, dependency }: Upgrade, removals: readonly VersionRemoval[]): Command[] {
  const folder = `aso-export-${version}`;
  // The recorded version keeps its old prefix, such as `v1beta`, after ASO has stopped serving that.
  const renames = removals
    .flatMap(({ object, versions, to }) => (!object && to?.endsWith('*') ? versions.map((from) => ({ from, to })) : []))
    .flatMap(({ from, to }) => ['-e', `s|storage/${from}|storage/${to}|`.replaceAll('*', '')]);
  const rename = renames.length > 0 ? `${shellLine(['sed', ...renames])} ${folder}/names` : `cat ${folder}/names`;
  const get = 'kubectl get "$kind.${api##*/}.${api%%/*}/$name" --namespace="$namespace" -o yaml';
  return stopAtFailure([
    privateFolder(folder),
    `kubectl get crd -o go-template=${shellQuote(STORED_TYPES)} > ${folder}/types`,
    `types=$(grep 'storage\\.[^.]*\\.azure\\.com$' ${folder}/types | paste -sd, -)`,
    `kubectl get "$types" --all-namespaces -o go-template=${shellQuote(OBJECTS)} > ${folder}/names`,
    `${rename} | while read -r namespace kind name api; do echo --- && ${get} || exit; done > ${folder}/partial`,
    `mv ${folder}/partial ${folder}/objects.yaml`,
    // The repository may have the bump already, and a root that is past an upgrade gets no runbook for it.
    `echo ${shellQuote(`versions: { ${dependency.id}: ${releaseBefore(version)} }`)} > ${folder}/breakwater.yaml`,
    shellLine(['breakwater', 'plan', `${folder}/objects.yaml`, '--upgrade', id, '--full']),
  ]);
}

/** `2.7.0` for `2.8.0`, and `2.0.0-beta.3` for `2.0.0-beta.4`. */
function releaseBefore(version: string): string {
  return version.replace(/[1-9]\d*(?=(\.0)?$)/, (number) => String(Number(number) - 1));
}
