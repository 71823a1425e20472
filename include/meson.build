public_include = include_directories('.')
install_subdir('simurosot', install_dir: get_option('includedir'))
