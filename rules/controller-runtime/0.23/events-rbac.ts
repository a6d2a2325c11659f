import * as go from '../../../server/src/languages/go/api';
import { EVENTS_GROUP, markerGrants, otherGrants, type Grant } from '../shared/event-grants';
import { MANAGER, ROOT } from '../shared/library';

const PROVIDERS = [...MANAGER, `${ROOT}/pkg/cluster.Cluster`, `${ROOT}/pkg/cluster.New()`];

export default go.defineRule({
  triggers: () => [['GetEventRecorder'], [ROOT]],
  *check({ file }) {
    const names = file.isTest ? [] : file.identifiers('GetEventRecorder');
    // One finding is enough for a file that gives a recorder to each of twenty controllers.
    const at = names.find((name) => name.call && go.typeOf(go.ownerOf(name))?.isOneOf(PROVIDERS));
    if (!at) return;
    const markers = markerGrants(file);
    if (markers.some(coversNewGroup)) return;
    const grants = [...markers, ...otherGrants(file)];
    const [old] = grants.filter(({ groups }) => groups.includes(''));
    // Without a grant for the core group either, the roles are kept somewhere else.
    if (!old || grants.some(coversNewGroup)) return;
    const remedy = old.marker
      ? { fix: addMarkers(markers) }
      : { noFix: `Add \`${EVENTS_GROUP}\` to the \`apiGroups\` of the rule for events in \`${go.nameOf(old.path)}\`.` };
    yield { at, ...remedy };
  },
});

function coversNewGroup({ groups }: Grant): boolean {
  return groups.includes(EVENTS_GROUP) || groups.includes('*');
}

function addMarkers(grants: readonly Grant[]): go.Fix {
  const edits = new go.Edits();
  for (const { groups, marker } of grants) {
    if (!marker || !groups.includes('')) continue;
    const { file, end, namespace } = marker;
    const scope = namespace === undefined ? '' : `,namespace=${namespace}`;
    edits.insert(
      file,
      end,
      `\n// +kubebuilder:rbac:groups=${EVENTS_GROUP}${scope},resources=events,verbs=create;patch`,
    );
  }
  const risk = 'the roles must be generated again, and any copy in a chart changed by hand';
  return { title: `Add a marker for \`${EVENTS_GROUP}\``, risk, edits, validFrom: 'any' };
}
