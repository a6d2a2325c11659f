import { expect, test } from 'vitest';
import type { TargetPath } from '../../../server/src/languages/terraform/semantics/scope';
import { sourceCatalog } from '../../support/memory';
import { terraform } from './tool';

/** There is no schema of 8 to hold its rules to, so a misspelt name must show against the last schema of 7. */

const NOT_IN_7_33 = [
  // Only google-beta has these.
  'google_compute_instance_from_machine_image guest_accelerator.count',
  'google_netapp_storage_pool scale_tier',
  // These came in later releases of 7.
  'google_cloud_run_v2_worker_pool template.containers.liveness_probe.http_get.http_headers.name',
  'google_cloud_run_v2_worker_pool template.containers.startup_probe.http_get.http_headers.name',
  'google_vertex_ai_schedule',
  'data.google_compute_service_attachment consumer_reject_lists',
  'data.google_compute_service_attachment nat_subnets',
];

type Type = string | [string, Type | Record<string, Type>];

interface Block {
  attributes?: Record<string, { type: Type }>;
  block_types?: Record<string, { block: Block }>;
}

type Schemas = Record<'resource_schemas' | 'data_source_schemas', Record<string, { block: Block } | undefined>>;

function typeHas(type: Type | undefined, path: string[]): boolean {
  if (path.length === 0 || !Array.isArray(type)) return type !== undefined && path.length === 0;
  const [kind, inner] = type;
  return kind === 'object'
    ? typeHas((inner as Record<string, Type>)[path[0]!], path.slice(1))
    : typeHas(inner as Type, path);
}

function blockHas(block: Block | undefined, [name, ...rest]: string[]): boolean {
  if (!block || name === undefined) return block !== undefined;
  return typeHas(block.attributes?.[name]?.type, rest) || blockHas(block.block_types?.[name]?.block, rest);
}

test('each type and path that a rule of google-8 names is in the schema of 7.33.0, or is known not to be', async () => {
  const provider = { name: 'google', version: '7.33.0' };
  const json = await terraform({ 'main.tf': 'provider "google" {}\n' }, [['providers', 'schema', '-json']], provider);
  const schemas = JSON.parse(json).provider_schemas['registry.terraform.io/hashicorp/google'] as Schemas;

  const { rules } = sourceCatalog().upgrade('google-8')!;
  const unknown = rules.flatMap(({ spec }) => {
    const { resource = [], data = [], path } = (spec ?? {}) as Partial<TargetPath>;
    const lacks = (types: keyof Schemas) => (type: string) =>
      !blockHas(schemas[types][type]?.block, path?.split('.') ?? []);
    const types = [
      ...resource.filter(lacks('resource_schemas')),
      ...data.filter(lacks('data_source_schemas')).map((type) => `data.${type}`),
    ];
    return types.map((type) => (path ? `${type} ${path}` : type));
  });
  expect(unknown.sort()).toEqual(NOT_IN_7_33.toSorted());
});
