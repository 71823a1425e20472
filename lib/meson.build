m_dep = cc.find_library('m', required: false)
dl_dep = cc.find_library('dl', required: false)
private_include = include_directories('.')

# What a team needs. It uses libc and libm only, so that a module is one file that runs anywhere.
public_sources = files(
  'abi/classic/export.c',
  'abi/driver.c',
  'abi/link.c',
  'abi/middle/export.c',
  'abi/v5/export.c',
  'abi/v5/field.c',
  'core/ball.c',
  'core/draw.c',
  'core/formation.c',
  'core/frame.c',
  'core/geometry.c',
  'core/profile.c',
  'core/random.c',
  'core/tracking.c',
  'core/wheels.c',
  'sim/collide.c',
  'sim/contact.c',
  'sim/neighbours.c',
  'sim/step.c',
  'skills/arc.c',
  'skills/drive.c',
  'skills/intercept.c',
  'skills/predict.c',
  'skills/rehearse.c',
  'skills/strike.c',
)
library_settings = {
  'include_directories': [public_include, private_include],
  'dependencies': m_dep,
  'gnu_symbol_visibility': 'hidden',
  'install': with_teams,
}
simurosot_static = static_library('simurosot', public_sources, pic: true, kwargs: library_settings)
simurosot_dep = declare_dependency(
  link_with: simurosot_static,
  include_directories: public_include,
  compile_args: exact_math,
  dependencies: m_dep,
)
meson.override_dependency('simurosot', simurosot_dep)
if not with_teams
  subdir_done()
endif

if not windows
  simurosot_shared = shared_library(
    'simurosot',
    public_sources,
    c_args: '-DSS_BUILDING_SHARED',
    version: '1.0.0',
    kwargs: library_settings,
  )
  import('pkgconfig').generate(
    simurosot_shared,
    description: 'Write FIRA SimuroSot 5v5 teams',
    extra_cflags: exact_math,
    libraries: m_dep,
  )
endif

# The importing half of abi, which the runners share with the host.
guest_library = static_library(
  'guest',
  'abi/classic/import.c',
  'abi/guest.c',
  'abi/middle/import.c',
  'abi/v5/import.c',
  'lab/library.c',
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
)
internal_dep = declare_dependency(
  link_whole: guest_library,
  dependencies: simurosot_dep,
  include_directories: private_include,
  compile_args: '-D_GNU_SOURCE',
)
if not with_host
  subdir_done()
endif

lab_sources = files(
  'lab/agreement.c',
  'lab/binary.c',
  'lab/checkup.c',
  'lab/checkup_play.c',
  'lab/child_posix.c',
  'lab/drill.c',
  'lab/entrant.c',
  'lab/error.c',
  'lab/exports.c',
  'lab/fidelity.c',
  'lab/files.c',
  'lab/ini_file.c',
  'lab/journal.c',
  'lab/match.c',
  'lab/player.c',
  'lab/player_child.c',
  'lab/player_local.c',
  'lab/pool.c',
  'lab/prediction.c',
  'lab/recording.c',
  'lab/replay.c',
  'lab/resources.c',
  'lab/rlg.c',
  'lab/samples.c',
  'lab/scenario.c',
  'lab/statistics.c',
  'lab/summary.c',
  'lab/system_posix.c',
  'lab/text.c',
  'lab/touch.c',
  'lab/trace.c',
  'lab/warden.c',
  'rpc/client.c',
  'rpc/server.c',
  'rpc/wire.c',
  'sim/outline.c',
  'sim/pitch.c',
  'sim/placement.c',
  'sim/placement_middle.c',
  'sim/placement_v5.c',
  'sim/referee.c',
  'sim/rules_middle.c',
  'sim/rules_v5.c',
  'sim/shoot_out.c',
)
rpc_messages = custom_target(
  input: 'rpc/v5rpc.proto',
  output: ['v5rpc.pb-c.c', 'v5rpc.pb-c.h'],
  command: [find_program('protoc-c'), '-I@CURRENT_SOURCE_DIR@/rpc', '--c_out=@OUTDIR@', '@INPUT@'],
)
lab_deps = [
  dl_dep,
  dependency('jansson', version: '>=2.13'),
  dependency('inih'),
  dependency('libprotobuf-c'),
  cc.find_library('csv', has_headers: 'csv.h'),
]
lab_library = static_library(
  'lab',
  lab_sources,
  rpc_messages,
  dependencies: [lab_deps, internal_dep.partial_dependency(compile_args: true, includes: true)],
  c_args: '-DINSTALLED_RESOURCES="../@0@"'.format(resource_dir),
  gnu_symbol_visibility: 'hidden',
)
lab_dep = declare_dependency(
  link_with: lab_library,
  sources: rpc_messages[1],
  dependencies: [internal_dep, lab_deps],
)
