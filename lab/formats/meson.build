lab_sources += files(
  'baseline.c',
  'binary.c',
  'clip.c',
  'clip_events.c',
  'clip_pack.c',
  'file_kinds.c',
  'game_settings.c',
  'host_config.c',
  'ini_file.c',
  'journal.c',
  'names.c',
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
)
lab_deps += [dependency('inih'), cc.find_library('csv', has_headers: 'csv.h')]
lab_deps += [dependency('zlib')]
lab_protocols += 'formats/ssr.proto'
