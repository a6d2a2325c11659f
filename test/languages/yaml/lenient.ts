import { manifest, QUEUE } from './manifests';

/** Files that are not strict YAML, and that `kubectl` reads. `@` marks where a field that is gone may stand. */

const queue = (spec: string) => manifest(QUEUE, spec);
const json = (name: string) =>
  `{"apiVersion": "servicebus.azure.com/v1beta20210101preview", "kind": "NamespacesQueue", "metadata": {"name": "${name}"}, "spec": {@"a": "} {"}}`;

const YAML = {
  'a quoted string continued under its key': queue('@  a: "b\n  c"\n  d: 1\n'),
  'a quoted string continued at the margin': queue("  a: 'b\n\nlocation: c\n# d'\n@"),
  'a flow list continued under its key': queue('  a: [\n  b, c\n  ]\n@'),
  'a flow list indented by tabs': queue('  a: [\n\tb,\n\tc]\n@'),
  'a flow mapping closed at the margin': queue('@  a: {\n    b: c,\n}\n'),
  'a flow mapping with a comment at the margin': queue('  a: {\nb: c, # ]\n# "\nd: [e\nf]\n} # g\n@  h: |\n    i\n'),
  'two such values in a list': queue('  a:\n  - "b\n  c"\n  - [d,\n  e]\n@'),
  'a comment joined to a quote': queue('  a: "b"#c\n@'),
  'comments joined to other marks': queue('  a: [b,#c\n    d]#e\n  f: |#g\n    h\n@'),
  'a comment joined to a document marker': `${queue('@  a: b\n')}---#c\n${queue('@  a: b\n')}`,
  'a byte order mark in a later document': `${queue('@  a: b\n')}---\n\ufeff${queue('@  a: b\n')}`,
  'a byte order mark before a comment': `${queue('@  a: b\n')}---\n\ufeff# c\n${queue('@  a: b\n')}`,
  'a byte order mark before a marker': `${queue('@  a: b\n')}---\n\ufeff---\n${queue('@  a: b\n')}`,
  'braces in two comments': `# {{ open\n${queue('@  a: b\n')}# close }}\n`,
  'a template comment in two comments': `# {{/* open\n${queue('@  a: b\n')}# close */}}\n`,
  'braces in a comment and a value': `# {{ open\n${queue('@  a: b }}\n')}`,
  'braces in two values': queue('  a: b {{ c\n@  d: |\n    e }}\n'),
};

const JSON_OBJECTS = {
  'JSON objects on a line each': `${json('a')}\n${json('b')}\n`,
  'JSON objects on one line': json('a') + json('b'),
};

const samples = (texts: Record<string, string>, file: string, field: string) =>
  Object.entries(texts).map(([name, text]) => ({
    name: `${name}, in ${file}`,
    file,
    before: text.replaceAll('@', field),
    after: text.replaceAll('@', ''),
    count: text.split('@').length - 1,
  }));

/** The field that is gone has one of these forms as its own value, which the fix deletes whole. */
const DELETED = ['"a\n  b"', '[\n  a, b\n  ]', '{\n    a: b,\n}'].flatMap((value) =>
  samples({ [`the value ${JSON.stringify(value)}`]: queue('@  a: b\n') }, 'a.yaml', `  tags: ${value}\n`),
);

export const LENIENT_FILES = [
  ...samples(YAML, 'a.yaml', '  location: x\n'),
  ...['a.json', 'a.yaml'].flatMap((file) => samples(JSON_OBJECTS, file, '"location": "x", ')),
  ...DELETED,
];
