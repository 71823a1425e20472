lab_include = include_directories('.')
lab_settings = {
  'include_directories': lab_include,
  'gnu_symbol_visibility': 'hidden',
}
internal_headers = internal_dep.partial_dependency(compile_args: true, includes: true)

# Loading and calling a module, which the runners share with the host. It needs only libc.
guest_dep = declare_dependency(
  link_whole: static_library(
    'guest',
    'players/guest.c',
    'players/library.c',
    dependencies: internal_headers,
    kwargs: lab_settings,
  ),
  dependencies: [internal_dep, dl_dep],
  include_directories: lab_include,
)
if not with_host
  subdir_done()
endif

lab_sources = files(
  'checks/findings.c',
  'checks/module_check.c',
  'checks/module_check_play.c',
  'checks/module_check_restarts.c',
  'diagnosis/diagnosis.c',
  'diagnosis/goal_cause.c',
  'diagnosis/kept_matches.c',
  'diagnosis/lost_time.c',
  'diagnosis/review.c',
  'diagnosis/review_json.c',
  'diagnosis/scouting.c',
  'diagnosis/series_review.c',
  'diagnosis/sources.c',
  'diagnosis/starts.c',
  'diagnosis/topics.c',
  'drills/drill.c',
  'drills/trial.c',
  'fidelity/agreement.c',
  'fidelity/delay.c',
  'fidelity/fidelity.c',
  'fidelity/prediction.c',
  'matches/hosted_game.c',
  'matches/match.c',
  'matches/match_json.c',
  'matches/pace.c',
  'matches/replay.c',
  'os/files.c',
  'os/output.c',
  'os/resources.c',
  'os/udp.c',
  'players/binary.c',
  'players/exports.c',
  'players/incidents.c',
  'players/player.c',
  'players/player_child.c',
  'players/player_local.c',
  'players/player_scratch.c',
  'players/player_python.c',
  'players/player_rpc.c',
  'players/printed.c',
  'players/rpc_server.c',
  'players/rpc_wire.c',
  'players/team_files.c',
  'players/team_spec.c',
  'recordings/clip.c',
  'recordings/clip_events.c',
  'recordings/clip_pack.c',
  'recordings/json_list.c',
  'recordings/placings.c',
  'recordings/reconstruction.c',
  'recordings/recording.c',
  'recordings/rlg.c',
  'recordings/ssr_read.c',
  'recordings/ssr_write.c',
  'recordings/summary.c',
  'recordings/trace.c',
  'recordings/v5_replay.c',
  'recordings/v5_tick.c',
  'regression/baseline.c',
  'regression/case_run.c',
  'series/comparison.c',
  'series/series.c',
  'series/series_play.c',
  'series/standings.c',
  'settings/game_settings.c',
  'settings/host_config.c',
  'settings/ini_file.c',
  'settings/journal.c',
  'settings/json_fields.c',
  'settings/migrations.c',
  'settings/names.c',
  'settings/project.c',
  'settings/scenario.c',
  'settings/scenario_draw.c',
  'statistics/samples.c',
  'statistics/statistics.c',
  'text/arguments.c',
  'text/error.c',
  'text/text.c',
  'training/spsa.c',
  'training/tuner.c',
)
lab_deps = [dependency('jansson', version: '>=2.13'), dependency('inih'), dependency('zlib')]
lab_deps += cc.find_library('csv', has_headers: 'csv.h')
if windows
  lab_sources += files(
    'os/windows/child.c',
    'os/windows/console.c',
    'os/windows/disk.c',
    'os/windows/inlet.c',
    'os/windows/pool.c',
    'os/windows/system.c',
  )
  lab_deps += [cc.find_library('bcrypt'), cc.find_library('ws2_32')]
else
  lab_sources += files(
    'os/posix/child.c',
    'os/posix/disk.c',
    'os/posix/pool.c',
    'os/posix/supervisor.c',
    'os/posix/system.c',
  )
endif

foreach protocol : ['players/v5rpc.proto', 'recordings/ssr.proto']
  messages = custom_target(
    input: protocol,
    output: ['@BASENAME@.pb-c.c', '@BASENAME@.pb-c.h'],
    command: [find_program('protoc-c'), '-I@CURRENT_SOURCE_DIR@' / protocol.split('/')[0], '--c_out=@OUTDIR@', '@INPUT@'],
  )
  lab_sources += messages[0]
  lab_deps += declare_dependency(sources: messages[1])
endforeach
lab_deps += dependency('libprotobuf-c')

lab_dep = declare_dependency(
  link_with: static_library(
    'lab',
    lab_sources,
    dependencies: [lab_deps, internal_headers],
    c_args: '-DINSTALLED_RESOURCES="@0@"'.format(windows ? '.' : '..' / resource_dir),
    kwargs: lab_settings,
  ),
  dependencies: [guest_dep, lab_deps],
)
