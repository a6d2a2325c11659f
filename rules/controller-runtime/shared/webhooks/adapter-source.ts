import type { Role } from './library';

interface Forwarding {
  readonly method: string;
  readonly parameters: string;
  /** The parameter that holds what used to be the receiver. */
  readonly object: string;
  readonly argument: string;
}

const VALIDATION: readonly Forwarding[] = [
  { method: 'ValidateCreate', parameters: 'obj', object: 'obj', argument: '' },
  { method: 'ValidateUpdate', parameters: 'oldObj, newObj', object: 'newObj', argument: 'oldObj' },
  { method: 'ValidateDelete', parameters: 'obj', object: 'obj', argument: '' },
];

/** An adapter's declarations. `@type` is left for the API type, and packages go by their usual names. */
export function adapterSource(name: string, roles: readonly Role[]): string {
  const cast = (object: string, failure: string): string[] => [
    `\ttyped, ok := ${object}.(*@type)`,
    '\tif !ok {',
    `\t\treturn ${failure}fmt.Errorf("expected *@type, got %T", ${object})`,
    '\t}',
  ];
  const declarations = [
    [
      `// ${name} forwards admission requests to the methods of @type.`,
      '// Since v0.20, controller-runtime does not find those by itself.',
      `type ${name} struct{}`,
    ],
  ];
  if (roles.includes('Defaulter')) {
    declarations.push([
      `func (${name}) Default(_ context.Context, obj runtime.Object) error {`,
      ...cast('obj', ''),
      '\ttyped.Default()',
      '\treturn nil',
      '}',
    ]);
  }
  for (const { method, parameters, object, argument } of roles.includes('Validator') ? VALIDATION : []) {
    declarations.push([
      `func (${name}) ${method}(_ context.Context, ${parameters} runtime.Object) (admission.Warnings, error) {`,
      ...cast(object, 'nil, '),
      `\treturn typed.${method}(${argument})`,
      '}',
    ]);
  }
  return declarations.map((lines) => lines.join('\n')).join('\n\n');
}
