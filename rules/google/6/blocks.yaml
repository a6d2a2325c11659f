# Lists of objects that provider 5 took both as an argument and as blocks.
rules:
  - name: subnetwork-ranges-argument
    title: 'Subnetworks: `secondary_ip_range` must be written as blocks'
    kind: argument-became-block
    resource: google_compute_subnetwork
    path: secondary_ip_range
    members: [range_name, ip_cidr_range]
    empty: { set: send_secondary_ip_range_if_empty, safety: safe }
    validFrom: '5.42.0'
    safety: safe
    message: Provider 6.0 accepts `secondary_ip_range` only as blocks, not as an argument.
    remedy: Writes blocks. Where the list may be empty, `send_secondary_ip_range_if_empty` keeps that meaning "no ranges".
    guide: { heading: secondary_ip_range }
    correction: Every value of the argument fails, not only `[]`.

  - name: composer-allocation-argument
    title: 'Composer: `ip_allocation_policy` must be written as a block'
    kind: argument-became-block
    resource: google_composer_environment
    path: config.node_config.ip_allocation_policy
    optional:
      - use_ip_aliases
      - cluster_ipv4_cidr_block
      - cluster_secondary_range_name
      - services_ipv4_cidr_block
      - services_secondary_range_name
    empty: { computed: true, safety: safe }
    risk: &sticky a list that turns empty no longer removes what is there
    safety: safe
    validFrom: any
    message: Provider 6.0 accepts `ip_allocation_policy` only as a block, not as an argument.
    remedy: Writes a block, or removes an empty list.
    guide: { heading: ip_allocation_policy }
    correction: Every value of the argument fails, not only `[]`.

  - name: '{{slug}}-accelerator-argument'
    title: '{{owner}}: `guest_accelerator` must be written as blocks'
    kind: argument-became-block
    members: [type, count]
    empty: { block: { type: '', count: 0 }, safety: safe }
    risk: *sticky
    safety: safe
    validFrom: any
    message: Provider 6.0 accepts `guest_accelerator` only as blocks, not as an argument.
    details: No block at all means "leave as it is", so a dynamic block over an empty list does not take a GPU away.
    remedy: Writes blocks. An empty list becomes one block with `count = 0`.
    guide: { heading: 'guest_accelerator = []' }
    rows:
      - { with: { slug: instance, owner: Instances }, resource: google_compute_instance, path: guest_accelerator }
      - with: { slug: node, owner: GKE nodes }
        resource: [google_container_cluster, google_container_node_pool]
        path: node_config.guest_accelerator
        optional: [gpu_partition_size]
        validFrom: '4.75.0'
        blocks: &gpu-blocks
          gpu_driver_installation_config: { members: [gpu_driver_version] }
          gpu_sharing_config: { members: [gpu_sharing_strategy, max_shared_clients_per_gpu] }
      - with: { slug: cluster-pool, owner: Pools in a GKE cluster }
        resource: google_container_cluster
        path: node_pool.node_config.guest_accelerator
        empty: { safety: review }
        remedy: Writes blocks, or removes an empty list.
        correction: Inside `node_pool`, the provider does not hide a block with `count = 0`, so that would replace the cluster.
        optional: [gpu_partition_size]
        validFrom: '4.75.0'
        blocks: *gpu-blocks

  - name: '{{slug}}-argument'
    title: 'GKE: `{{block}}` in `{{parent}}` must be a block'
    kind: argument-became-block
    resource: [google_container_cluster, google_container_node_pool]
    path: '{{parent}}.guest_accelerator.{{block}}'
    safety: safe
    validFrom: any
    message: Provider 6.0 accepts `{{block}}` only as a block, not as an argument.
    remedy: Writes a block, or removes an empty list.
    guide: { heading: gpu_sharing_config }
    rows:
      - with: { slug: node-gpu-driver, parent: node_config, block: gpu_driver_installation_config }
        members: [gpu_driver_version]
        empty: { computed: true, safety: safe }
        risk: *sticky
      - with: { slug: node-gpu-sharing, parent: node_config, block: gpu_sharing_config }
        members: [gpu_sharing_strategy, max_shared_clients_per_gpu]
      - with: { slug: cluster-pool-gpu-driver, parent: node_pool.node_config, block: gpu_driver_installation_config }
        resource: google_container_cluster
        members: [gpu_driver_version]
        empty: { computed: true, safety: safe }
        risk: *sticky
      - with: { slug: cluster-pool-gpu-sharing, parent: node_pool.node_config, block: gpu_sharing_config }
        resource: google_container_cluster
        members: [gpu_sharing_strategy, max_shared_clients_per_gpu]

  - name: from-template-{{slug}}-argument
    title: 'Instances from templates: `{{path}}` must be blocks'
    kind: argument-became-block
    resource: [google_compute_instance_from_template, google_compute_instance_from_machine_image]
    path: '{{path}}'
    empty: { safety: review }
    risk: where the list is empty, a new instance gets what its template has
    safety: safe
    validFrom: any
    message: Provider 6.0 accepts `{{path}}` only as blocks, not as an argument.
    details: An empty list overrode the template. Without it, a new instance gets what the template has.
    remedy: Writes blocks, or removes an empty list.
    guide: { heading: can no longer be set to an empty block }
    correction: Every value of these arguments fails, not only `[]`.
    rows:
      - with: { slug: attached-disk, path: attached_disk }
        members: [source]
        optional: [device_name, mode, kms_key_self_link, disk_encryption_key_raw]
      - { with: { slug: accelerator, path: guest_accelerator }, members: [type, count] }
      - with: { slug: scratch-disk, path: scratch_disk }
        members: [interface]
        optional: [size, device_name]
        validFrom: '5.1.0'
      - { with: { slug: service-account, path: service_account }, members: [scopes], optional: [email] }
      - with: { slug: access-config, path: network_interface.access_config }
        optional: [nat_ip, network_tier, public_ptr_domain_name]
      - with: { slug: alias-range, path: network_interface.alias_ip_range }
        members: [ip_cidr_range]
        optional: [subnetwork_range_name]
