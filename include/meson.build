public_include = include_directories('.')
if with_teams
  install_subdir('simurosot', install_dir: get_option('includedir'))
endif
