host_sources = files('main.c', 'cli/cli.c', 'cli/entrants.c', 'cli/game_flags.c', 'cli/roster.c', 'embedded/embedded.c')
host_deps = [lab_dep, declare_dependency(include_directories: ['.', apps_include])]
embedded_files = []
subdir('reports')
subdir('commands')
subdir('kit')

host_sources += custom_target(
  input: embedded_files,
  output: 'embedded_files.c',
  depfile: 'embedded_files.d',
  command: [find_program('embedded/embed.py'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
)
if windows
  host_sources += import('windows').compile_resources('simurosot.rc', depend_files: 'simurosot.manifest')
  host_deps += declare_dependency(link_args: ['-static-libgcc', '-s'])
endif
