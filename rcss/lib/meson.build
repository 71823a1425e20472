rcss_sources = files(
  'channel.c',
  'commands.c',
  'locate.c',
  'parser.c',
  'read_body.c',
  'read_fullstate.c',
  'read_hear.c',
  'read_see.c',
  'read_settings.c',
  'session.c',
  'tracker.c',
  'tree.c',
  'vocabulary.c',
)
rcss_needs = [m_dep, dependency('zlib')]
rcss_libraries = both_libraries(
  'simurosot-rcss',
  rcss_sources,
  c_args: ['-D_GNU_SOURCE', '-DSS_BUILDING_SHARED'],
  include_directories: public_include,
  dependencies: rcss_needs,
  gnu_symbol_visibility: 'hidden',
  override_options: ['debug=true'],
  version: '1.0.0',
  install: true,
)
rcss_shared = rcss_libraries.get_shared_lib()
import('pkgconfig').generate(
  rcss_shared,
  description: 'Write RoboCup 2D soccer players',
  requires: 'simurosot',
)

# For our own programs and tests, which also use the private headers.
rcss_dep = declare_dependency(
  link_with: rcss_libraries.get_static_lib(),
  include_directories: [private_include, include_directories('../..')],
  compile_args: '-D_GNU_SOURCE',
  dependencies: [rcss_needs, simurosot_dep],
)
