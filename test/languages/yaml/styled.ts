import { stringify } from 'yaml';

/** Writes data in a style chosen at random, and migrates data without any of Breakwater's code. */

export type Data = string | number | null | Data[] | { [key: string]: Data };
type Fields = Record<string, Data>;

const ARM_ID = '/subscriptions/s/resourceGroups/g';
const object = (type: string, kind: string, spec: Fields): Fields => ({
  apiVersion: type,
  kind,
  metadata: { name: 'shop' },
  spec,
});

export const OBJECTS = [
  object('cache.azure.com/v1beta20201201', 'RedisFirewallRule', {
    location: 'west europe',
    tags: { a: 'b', c: 'two\nlines\n' },
  }),
  object('cache.azure.com/v1beta20201201', 'RedisFirewallRule', {
    startIP: 'a',
    location: 'x',
    note: 'text\n',
    tags: { a: 'b' },
  }),
  object('cache.azure.com/v1beta20201201', 'Redis', {
    redisConfiguration: { one: 'a, b', 'maxmemory-delta': 'c', two: 'd', three: 'e\nf\n' },
  }),
  object('network.azure.com/v1beta20201101', 'LoadBalancer', {
    backendAddressPools: [{ location: 'x' }, { name: 'a', location: 'x', list: ['b'] }],
  }),
  object('compute.azure.com/v1beta20220301', 'VirtualMachineScaleSet', {
    virtualMachineProfile: {
      networkProfile: {
        networkInterfaceConfigurations: [{ id: ARM_ID, name: 'a', ipConfigurations: [{ id: ARM_ID }] }],
      },
    },
  }),
  object('eventgrid.azure.com/v1beta20200601', 'EventSubscription', {
    location: 'x',
    destination: {
      storageQueueEventSubscriptionDestination: {
        endpointType: 'StorageQueue',
        properties: { queueName: 'q\nr\n', resourceReference: { armId: ARM_ID }, list: [1, 2] },
      },
    },
    deadLetterDestination: {
      endpointType: 'StorageBlob',
      properties: { blobContainerName: 'c', resourceReference: { name: 'n' } },
    },
    filter: { advancedFilters: [{ numberInAdvancedFilter: { values: [1, 2] } }] },
  }),
];

export function migrated(data: Data): Data {
  const visit = (value: Data, key: string): Data => {
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (value === null || typeof value !== 'object') return value;
    const fields = Object.fromEntries(Object.entries(value).map(([name, child]) => [name, visit(child, name)]));
    const {
      location,
      tags,
      id,
      properties,
      storageQueueEventSubscriptionDestination: queue,
      numberInAdvancedFilter: filter,
      ...rest
    } = fields;
    if (id !== undefined) rest.reference = { armId: id };
    if (queue !== undefined) rest.storageQueue = queue;
    if (filter !== undefined) rest.numberIn = filter;
    if (key === 'deadLetterDestination') {
      const { storageBlob, ...own } = rest;
      const inner = { ...own, ...(storageBlob as Fields), ...(properties as Fields) };
      return Object.keys(inner).length > 0 || properties !== undefined || storageBlob !== undefined
        ? { storageBlob: inner }
        : {};
    }
    if (key === 'redisConfiguration') {
      const { 'maxmemory-delta': delta, additionalProperties, ...strays } = rest;
      const more = { ...strays, ...(additionalProperties as Fields) };
      return {
        ...(delta !== undefined && { 'maxmemory-delta': delta }),
        ...(Object.keys(more).length > 0 && { additionalProperties: more }),
      };
    }
    return { ...rest, ...(properties as Fields), ...(key === '' && { location, tags }) } as Data;
  };
  return visit(data, '');
}

/** `choose` yields arbitrary natural numbers. Each comment holds a word `note` with a number of its own. */
export function write(root: Fields, choose: () => number, form: string): string {
  const chance = (percent: number) => choose() % 100 < percent;
  const pick = <T>(...options: T[]) => options[choose() % options.length]!;
  const shuffled = (fields: Fields) =>
    Object.entries(fields)
      .map((entry) => ({ entry, rank: choose() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry);
  const reorder = (value: Data): Data =>
    Array.isArray(value)
      ? value.map(reorder)
      : typeof value === 'object' && value
        ? Object.fromEntries(shuffled(value).map(([key, child]) => [key, reorder(child)]))
        : value;
  const data = reorder(root) as Fields;
  const finish = (text: string) => (chance(20) ? text : `${text}\n`).replaceAll('\n', pick('\n', '\n', '\r\n'));
  if (form === 'json') return finish(JSON.stringify(data, null, pick<string | number>(0, 2, 4, '\t')));

  let notes = 0;
  const note = (percent: number) => (chance(percent) ? ` # note${notes++}` : '');
  const word = (text: string) =>
    /^[\w/.-]+$/.test(text) ? pick(text, text, text, `"${text}"`, `'${text}'`) : JSON.stringify(text);
  const spaces = (count: number) => ' '.repeat(count);

  const flow = (value: Data, column: number): string => {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? word(value) : String(value);
    const parts = Array.isArray(value)
      ? value.map((item) => flow(item, column + 2))
      : Object.entries(value).map(([key, child]) => `${word(key)}: ${flow(child, column + 2)}`);
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    if (chance(70)) return open + pick(parts.join(', '), ` ${parts.join(', ')} `, parts.join(',')) + close;
    const lines = parts.map(
      (part, index) => `${spaces(column + 2)}${part}${index < parts.length - 1 || chance(30) ? ',' : ''}${note(20)}\n`,
    );
    return `${open}${note(10)}\n${lines.join('')}${spaces(column + 1)}${close}`;
  };

  /** What follows a key's colon or an item's dash, which stands at `column`. */
  const rest = (value: Data, column: number, depth: number): string => {
    const inner = column + pick(1, 2, 2, 4);
    if (typeof value === 'string' && value.endsWith('\n') && chance(70))
      return ` |${note(20)}\n${value.trimEnd().replace(/^/gm, spaces(inner))}`;
    if (typeof value !== 'object' || value === null)
      return `${chance(8) ? `${note(30)}\n${spaces(inner)}` : ' '}${flow(value, column)}${note(20)}`;
    if (chance(20)) return ` ${flow(value, column)}${note(20)}`;
    if (!Array.isArray(value)) return `${note(20)}\n${block(value, inner, depth + 1)}`;
    const dash = pick(column, inner);
    const item = (child: Data) =>
      typeof child === 'object' && chance(80)
        ? ` ${block(child as Fields, dash + 2, depth + 1, true).trimStart()}`
        : rest(child, dash, depth + 1);
    return `${note(20)}\n${value.map((child) => `${spaces(dash)}-${item(child)}`).join('\n')}`;
  };

  const block = (fields: Fields, column: number, depth: number, inItem = false): string =>
    Object.entries(fields)
      .map(([key, value], index) => {
        const free = !(inItem && index === 0);
        const templated = form === 'helm' && depth > 0 && key !== 'name';
        const serialised =
          templated &&
          typeof value === 'object' &&
          /^(tags|resourceReference|properties|list)$/.test(key) &&
          chance(30);
        const body = serialised
          ? `${pick(' ', `\n${spaces(column + 2)}`)}{{- toYaml (fromJson ${JSON.stringify(JSON.stringify(value))}) | nindent ${column + 2} }}`
          : rest(value, column, depth);
        const entry = `${spaces(column)}${word(key)}:${body}`;
        const above = free && chance(15) ? `${spaces(pick(0, column))}# note${notes++}\n` : '';
        const margin = spaces(pick(0, column));
        return (
          above +
          (templated && free && chance(20) ? `${margin}{{- if .Values.on }}\n${entry}\n${margin}{{- end }}` : entry)
        );
      })
      .join('\n');

  const text = block(data, 0, 0);
  // Without its final line break, a block scalar at the end would hold another value once something followed it.
  return /\|[^\n]*(\n +\w+)+(\n *\{\{- end \}\})*$/.test(text) ? `${text}\n` : finish(text);
}

/** Renders the two forms of action that `write` uses. */
export function render(text: string, condition: boolean): string {
  const open: boolean[] = [];
  return text
    .replaceAll('\r', '')
    .replace(/\s*\{\{- toYaml \(fromJson (".*")\) \| nindent (\d+) \}\}/g, (_, json: string, width: string) =>
      `\n${stringify(JSON.parse(JSON.parse(json))).trimEnd()}`.replaceAll('\n', `\n${' '.repeat(Number(width))}`),
    )
    .split('\n')
    .filter((line) => {
      if (line.includes('{{- if')) open.push(condition);
      else if (line.includes('{{- end')) open.pop();
      else return open.every(Boolean);
      return false;
    })
    .join('\n');
}
