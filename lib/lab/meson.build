lab_sources = files(
  'agreement.c',
  'binary.c',
  'module_check.c',
  'module_check_play.c',
  'drill.c',
  'team_spec.c',
  'error.c',
  'exports.c',
  'fidelity.c',
  'files.c',
  'ini_file.c',
  'journal.c',
  'match.c',
  'player.c',
  'player_child.c',
  'player_local.c',
  'prediction.c',
  'recording.c',
  'replay.c',
  'resources.c',
  'rlg.c',
  'samples.c',
  'scenario.c',
  'statistics.c',
  'stored.c',
  'summary.c',
  'text.c',
  'trace.c',
  '../rpc/client.c',
  '../rpc/server.c',
  '../rpc/udp.c',
  '../rpc/wire.c',
)
rpc_messages = custom_target(
  input: '../rpc/v5rpc.proto',
  output: ['v5rpc.pb-c.c', 'v5rpc.pb-c.h'],
  command: [find_program('protoc-c'), '-I@CURRENT_SOURCE_DIR@/../rpc', '--c_out=@OUTDIR@', '@INPUT@'],
)
lab_deps = [
  dl_dep,
  dependency('jansson', version: '>=2.13'),
  dependency('inih'),
  dependency('libprotobuf-c'),
  cc.find_library('csv', has_headers: 'csv.h'),
]
if windows
  lab_sources += files(
    'child_windows.c',
    'console_windows.c',
    'disk_windows.c',
    'inlet_windows.c',
    'pool_windows.c',
    'system_windows.c',
  )
  lab_deps += [cc.find_library('bcrypt'), cc.find_library('ws2_32')]
else
  lab_sources += files('child_posix.c', 'disk_posix.c', 'pool_posix.c', 'system_posix.c', 'supervisor.c')
endif
lab_library = static_library(
  'lab',
  lab_sources,
  rpc_messages,
  dependencies: [lab_deps, internal_dep.partial_dependency(compile_args: true, includes: true)],
  c_args: '-DINSTALLED_RESOURCES="@0@"'.format(windows ? '.' : '..' / resource_dir),
  gnu_symbol_visibility: 'hidden',
)
lab_dep = declare_dependency(
  link_with: lab_library,
  sources: rpc_messages[1],
  dependencies: [internal_dep, lab_deps],
)
