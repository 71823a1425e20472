doc_dir = get_option('datadir') / 'doc/simurosot'
install_data('../README.md', '../README.zh.md', '../CHANGELOG.md', '../CONTRIBUTING.md', install_dir: doc_dir)
install_subdir('../docs', install_dir: doc_dir, exclude_files: ['meson.build', 'Doxyfile'])
install_subdir('../examples', install_dir: doc_dir, exclude_files: ['meson.build', 'rcss/meson.build'])

custom_target(
  output: 'simurosot.1',
  command: [find_program('../tools/man-page'), simurosot],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

doxygen = find_program('doxygen', required: false)
if doxygen.found()
  custom_target(
    input: configure_file(
      input: 'Doxyfile',
      output: 'Doxyfile',
      configuration: {
        'VERSION': meson.project_version(),
        'SOURCE': meson.project_source_root(),
        'OUTPUT': meson.current_build_dir(),
        'STRICT': get_option('werror') ? 'YES' : 'NO',
      },
    ),
    output: 'api',
    command: [doxygen, '@INPUT@'],
    depends: simurosot_static,  # It is rebuilt when a header changes.
    install: true,
    install_dir: doc_dir,
  )
endif
