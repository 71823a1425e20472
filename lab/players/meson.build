lab_sources += files(
  'exports.c',
  'incidents.c',
  'player.c',
  'player_child.c',
  'player_local.c',
  'player_rpc.c',
  'rpc_server.c',
  'rpc_wire.c',
  'team_spec.c',
)

rpc_messages = custom_target(
  input: 'v5rpc.proto',
  output: ['v5rpc.pb-c.c', 'v5rpc.pb-c.h'],
  command: [find_program('protoc-c'), '-I@CURRENT_SOURCE_DIR@', '--c_out=@OUTDIR@', '@INPUT@'],
)
lab_sources += rpc_messages[0]
lab_deps += declare_dependency(sources: rpc_messages[1], dependencies: dependency('libprotobuf-c'))
