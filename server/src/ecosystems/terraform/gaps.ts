import type { Gap } from '../../engine/check/ecosystem';
import { groupBy } from '../../engine/model/group-by';
import type { Project } from '../../engine/queries/project';
import { directoryOf, nameOf, relativePath } from '../../engine/text/paths';
import type { ModuleCall } from '../../languages/terraform/semantics/calls';
import { documentHolding, moduleFiles, programFor, UNIT_FILE } from '../../languages/terraform/semantics/files';
import { shortSource } from '../../languages/terraform/semantics/requirements';
import type { Unit } from '../../languages/terraform/terragrunt/unit';
import { needsPack, providersIn, providersWithoutPack } from './providers';
import {
  callsIn,
  placeOf,
  remoteCallsIn,
  rootsCalling,
  startOf,
  subjectOf,
  unitsReading,
  type RemoteCall,
} from './remote-calls';
import { unreadableNeighbour } from './unreadable-neighbours';

/** What a file leads to that Breakwater cannot check. */

const NO_PACK = 'Breakwater has no pack for this provider.';
const UNREAD_FORMS = new Map([
  ['terragrunt.stack.hcl', 'Only Terragrunt can work out the units of a stack.'],
  [`${UNIT_FILE}.json`, 'Breakwater reads Terragrunt’s configuration only in its native syntax.'],
]);

export function gapsIn(project: Project, path: string): Gap[] {
  const unreadForm = UNREAD_FORMS.get(nameOf(path));
  if (unreadForm) return [{ kind: 'dynamic', subject: nameOf(path), span: { start: 0, end: 0 }, reason: unreadForm }];
  return onceEach([
    ...callsIn(project, path).flatMap((call) => gapOfCall(project, call) ?? []),
    ...remoteCallsIn(project, path).flatMap((call) => gapsOfRemoteCall(project, call)),
    ...unitsReading(project, path).flatMap((unit) => gapsOfUnit(project, path, unit)),
    ...gapsOfProviders(project, path),
    ...unreadableNeighbour(project, path),
  ]);
}

/** The roots that share a file mostly have the same gaps in it. */
function onceEach(gaps: readonly Gap[]): Gap[] {
  const alike = groupBy(gaps, ({ kind, subject, span }) => `${kind} ${span.start} ${subject}`);
  return [...alike.values()].map((group) => ({
    ...group[0],
    roots: group[0].roots && group.flatMap(({ roots = [] }) => roots),
  }));
}

function gapOfCall(project: Project, call: ModuleCall): Gap | undefined {
  const gap = (kind: Gap['kind'], reason: string): Gap => {
    return {
      kind,
      reason,
      subject: subjectOf(call),
      span: placeOf(project, call),
      callStart: startOf(project, call),
      roots: rootsCalling(project, call),
    };
  };
  if (call.source === undefined) return gap('dynamic', 'Its source cannot be worked out from the files.');
  if (call.directory === undefined || moduleFiles(project, call.directory).length > 0) return undefined;
  const subject = relativePath(call.caller, call.directory);
  return { ...gap('unreadable', 'There is no module in that directory.'), subject };
}

function gapsOfRemoteCall(project: Project, { root, call, modules, missing }: RemoteCall): Gap[] {
  const common = { span: placeOf(project, call), callStart: startOf(project, call), roots: [root] };
  if (call.version === null) {
    return [
      {
        ...common,
        kind: 'dynamic',
        subject: subjectOf(call),
        reason: 'Its version cannot be worked out from the files.',
      },
    ];
  }
  const advice = (): string => `Run \`${programFor(project, root)} init\` to have it checked.`;
  const providers = modules.flatMap((module) => [...project.get(providersWithoutPack, module).keys()]);
  return [
    ...missing.map((absent): Gap => {
      const cause =
        absent === call ? 'This release is not on disk.' : `\`${subjectOf(call)}\` calls it, and it is not on disk.`;
      return { ...common, kind: 'remote-module', subject: subjectOf(absent), reason: `${cause} ${advice()}` };
    }),
    ...providers.map((subject): Gap => ({ ...common, kind: 'dependency', subject, reason: NO_PACK })),
  ];
}

function gapsOfUnit(project: Project, path: string, { directory, files, includes, generated }: Unit): Gap[] {
  const roots = [directory];
  const ofIncludes = includes.flatMap(({ place: span, path: included }): Gap[] => {
    if (span.path !== path || (included !== undefined && files.includes(included))) return [];
    if (included === undefined) {
      return [
        { kind: 'dynamic', subject: 'include', span, roots, reason: 'Its path cannot be worked out from the files.' },
      ];
    }
    const subject = relativePath(directory, included);
    return [{ kind: 'unreadable', subject, span, roots, reason: 'The included file is missing or cannot be read.' }];
  });
  const ofGenerated = generated.flatMap(({ place: span, label, unknown, requirements }): Gap[] => {
    if (span.path !== path) return [];
    const providers = requirements
      .map(({ source, localName }) => source ?? shortSource(localName))
      .filter((source) => needsPack(project, directory, source));
    return [
      ...(unknown ? [{ kind: 'dynamic' as const, subject: `generate.${label}`, span, roots, reason: unknown }] : []),
      ...providers.map((subject): Gap => ({ kind: 'dependency', subject, span, roots, reason: NO_PACK })),
    ];
  });
  return [...ofIncludes, ...ofGenerated];
}

function gapsOfProviders(project: Project, path: string): Gap[] {
  const sources = [...project.get(providersWithoutPack, directoryOf(path))].filter(([, file]) => file === path);
  const document = sources.length > 0 ? documentHolding(project, path) : undefined;
  const mentions = document ? providersIn(project, document) : [];
  return sources.map(([subject]) => {
    const { span = { start: 0, end: 0 } } = mentions.find(({ source }) => source === subject) ?? {};
    return { kind: 'dependency', subject, span, reason: NO_PACK };
  });
}
