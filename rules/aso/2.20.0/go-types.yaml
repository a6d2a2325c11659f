rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.19.0.
    guide: omitted
    packages:
      insights/v1api20230311:
        [DataFlow_Streams*, DataFlow_Streams_STATUS*, ExtensionDataSource_Streams*, ExtensionDataSource_Streams_STATUS*,
        PerfCounterDataSource_Streams*, PerfCounterDataSource_Streams_STATUS*, PrometheusForwarderDataSource_Streams*,
        PrometheusForwarderDataSource_Streams_STATUS*, SyslogDataSource_Streams*, SyslogDataSource_Streams_STATUS*,
        WindowsEventLogDataSource_Streams*, WindowsEventLogDataSource_Streams_STATUS*]
      insights/v1api20240311:
        [DataFlow_Streams*, DataFlow_Streams_STATUS*, ExtensionDataSource_Streams*, ExtensionDataSource_Streams_STATUS*,
        PerfCounterDataSource_Streams*, PerfCounterDataSource_Streams_STATUS*, PrometheusForwarderDataSource_Streams*,
        PrometheusForwarderDataSource_Streams_STATUS*, SyslogDataSource_Streams*, SyslogDataSource_Streams_STATUS*,
        WindowsEventLogDataSource_Streams*, WindowsEventLogDataSource_Streams_STATUS*]
