import type { Role } from '../library';

/** An adapter's declarations. `@type` is left for the API type, and packages go by their usual names. */
export function adapterSource(name: string, roles: readonly Role[]): string {
  const cast = (object: string, warnings: string): string => `typed, ok := ${object}.(*@type)
	if !ok {
		return ${warnings}fmt.Errorf("expected *@type, got %T", ${object})
	}`;
  const validate = (verb: string, parameters = 'obj', object = 'obj', argument = ''): string => `

func (${name}) Validate${verb}(_ context.Context, ${parameters} runtime.Object) (admission.Warnings, error) {
	${cast(object, 'nil, ')}
	return typed.Validate${verb}(${argument})
}`;
  const methods = {
    Defaulter: `

func (${name}) Default(_ context.Context, obj runtime.Object) error {
	${cast('obj', '')}
	typed.Default()
	return nil
}`,
    Validator: validate('Create') + validate('Update', 'oldObj, newObj', 'newObj', 'oldObj') + validate('Delete'),
  };
  return `// ${name} forwards admission requests to the methods of @type.
// Since v0.20, controller-runtime does not find those by itself.
type ${name} struct{}${roles.map((role) => methods[role]).join('')}`;
}
