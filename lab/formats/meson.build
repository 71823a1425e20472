lab_sources += files(
  'baseline.c',
  'binary.c',
  'clip.c',
  'clip_events.c',
  'clip_pack.c',
  'game_settings.c',
  'host_config.c',
  'ini_file.c',
  'journal.c',
  'json_list.c',
  'names.c',
  'placings.c',
  'reconstruction.c',
  'recording.c',
  'rlg.c',
  'scenario.c',
  'scenario_draw.c',
  'ssr_read.c',
  'ssr_write.c',
  'stored.c',
  'summary.c',
  'trace.c',
  'v5_replay.c',
  'v5_tick.c',
)
lab_deps += [dependency('inih'), cc.find_library('csv', has_headers: 'csv.h')]
lab_deps += [dependency('zlib')]
lab_protocols += 'formats/ssr.proto'
