apps_include = include_directories('.')
runner_sources = files('runner/serve.c', windows ? 'runner/main_windows.c' : 'runner/main_posix.c')
if with_host
  subdir('simurosot')
  subdir('window')
endif
