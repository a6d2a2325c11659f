import { expect, test } from 'vitest';
import { accepts, SHAPES } from '../../roots/shapes';
import { validate } from './tool';

const forms = Object.entries(SHAPES).flatMap(([name, shapes]) =>
  shapes.map((shape, index) => ({ name: `${name}${index}`, shape })),
);

test.each(['4.84.0', '5.42.0', '6.49.2', '7.0.0'])(
  'the property test of roots accepts the same resources as provider %s',
  async (version) => {
    const modules = Object.fromEntries(forms.map(({ name, shape }) => [name, { 'main.tf': shape.text }]));
    const errors = await validate(modules, { name: 'google', version });
    const rejected = new Set(errors.map(({ file }) => file.split('/')[0]));
    expect(rejected).toEqual(new Set(forms.filter(({ shape }) => !accepts(version, shape)).map(({ name }) => name)));
  },
);
