lab_sources += files(
  'baseline.c',
  'binary.c',
  'ini_file.c',
  'journal.c',
  'names.c',
  'recording.c',
  'rlg.c',
  'scenario.c',
  'stored.c',
  'summary.c',
  'trace.c',
)
lab_deps += [dependency('inih'), cc.find_library('csv', has_headers: 'csv.h')]
