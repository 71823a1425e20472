lab_sources += files(
  'exports.c',
  'incidents.c',
  'player.c',
  'player_child.c',
  'player_local.c',
  'player_python.c',
  'player_rpc.c',
  'printed.c',
  'rpc_server.c',
  'rpc_wire.c',
  'team_files.c',
  'team_spec.c',
)
lab_protocols += 'players/v5rpc.proto'
