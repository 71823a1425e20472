lab_sources += files(
  'agreement.c',
  'drill.c',
  'fidelity.c',
  'findings.c',
  'match.c',
  'module_check.c',
  'module_check_play.c',
  'prediction.c',
  'replay.c',
  'samples.c',
  'statistics.c',
)
