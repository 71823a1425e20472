runner_sources = files('runner/serve.c', windows ? 'runner/main_windows.c' : 'runner/main_posix.c')
if not with_host
  subdir_done()
endif

host_sources = files(
  'baseline.c',
  'case_run.c',
  'check.c',
  'cli.c',
  'compare.c',
  'comparison.c',
  'cut.c',
  'drill.c',
  'fidelity.c',
  'inspect.c',
  'install.c',
  'junit.c',
  'main.c',
  'match.c',
  'merge.c',
  'options.c',
  'page.c',
  'play.c',
  'plot.c',
  'predict.c',
  'recorder.c',
  'regress.c',
  'replay.c',
  'report.c',
  'reproduce.c',
  'roster.c',
  'series.c',
  'series_play.c',
  'serve.c',
  'standings.c',
  'tournament.c',
  'tournament_pages.c',
  'tune.c',
  'tuner.c',
  'view.c',
)
host_deps = [lab_dep, dependency('nlopt')]
if windows
  host_sources += import('windows').compile_resources('simurosot.rc', depend_files: 'simurosot.manifest')
  host_deps += declare_dependency(link_args: ['-static-libgcc', '-s'])
endif
subdir('page')
subdir('kit')

sdl_dep = dependency('sdl2', version: '>=2.0.18', include_type: 'system', required: get_option('play'))
window_sources = files('window/scene.c', 'window/window.c')
if sdl_dep.found()
  shared_module(
    'window',
    window_sources,
    name_prefix: '',
    dependencies: [sdl_dep, simurosot_dep],
    include_directories: [private_include, lab_include],
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: resource_dir / 'host',
  )
endif
