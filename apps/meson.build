apps_include = include_directories('.')
subdir('runner')
if with_host
  subdir('simurosot')
  subdir('window')
endif
