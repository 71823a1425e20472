runner_sources = files('runner/serve.c', windows ? 'runner/main_windows.c' : 'runner/main_posix.c')
if not with_host
  subdir_done()
endif

host_sources = files(
  'check.c',
  'cli.c',
  'compare.c',
  'comparison.c',
  'cut.c',
  'drill.c',
  'fidelity.c',
  'inspect.c',
  'install.c',
  'main.c',
  'match.c',
  'options.c',
  'plot.c',
  'predict.c',
  'recorder.c',
  'replay.c',
  'report.c',
  'reproduce.c',
  'series.c',
  'series_play.c',
  'serve.c',
)
host_deps = [lab_dep]
