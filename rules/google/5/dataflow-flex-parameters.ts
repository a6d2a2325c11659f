import { argumentsAt, defineRule } from '../../../server/src/languages/terraform/api';

const TARGET = { resource: ['google_dataflow_flex_template_job'], path: 'parameters' };
/** The resource's argument for each option that may also be given as a parameter. */
const ARGUMENTS = new Map([
  ['additionalExperiments', 'additional_experiments'],
  ['autoscalingAlgorithm', 'autoscaling_algorithm'],
  ['enableStreamingEngine', 'enable_streaming_engine'],
  ['ipConfiguration', 'ip_configuration'],
  ['kmsKeyName', 'kms_key_name'],
  ['launcherMachineType', 'launcher_machine_type'],
  ['maxNumWorkers', 'max_workers'],
  ['network', 'network'],
  ['numWorkers', 'num_workers'],
  ['sdkContainerImage', 'sdk_container_image'],
  ['serviceAccountEmail', 'service_account_email'],
  ['stagingLocation', 'staging_location'],
  ['subnetwork', 'subnetwork'],
  ['tempLocation', 'temp_location'],
  ['workerMachineType', 'machine_type'],
]);

export default defineRule({
  triggers: () => [TARGET.resource, [TARGET.path]],
  *check(context) {
    for (const { scope, attribute } of argumentsAt(context, TARGET)) {
      for (const { name = '', key } of attribute.value.kind === 'object' ? attribute.value.members : []) {
        const argument = ARGUMENTS.get(name);
        if (argument !== undefined && scope.has(argument)) yield scope.hit(key);
      }
    }
  },
});
