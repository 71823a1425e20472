m_dep = cc.find_library('m', required: false)
dl_dep = cc.find_library('dl', required: false)
private_include = include_directories('.')
# A build with sanitizers is only for tests, so all of it checks our invariants.
assertions = get_option('b_sanitize') == 'none' ? [] : ['-DSS_ASSERTIONS']

# What a team needs. It uses libc and libm only, so that a module is one file that runs anywhere.
# The list is a file of its own because CMakeLists.txt reads it too.
public_sources = files(import('fs').read('sources.txt').split())
# Projects use it too, for a network of their own.
embed_bytes = [find_program('python3'), files('network/list_bytes.py'), '@INPUT@', '@OUTPUT@']
default_network = custom_target(input: 'network/default.ssn', output: 'default_network.h', command: embed_bytes)
library_settings = {
  'include_directories': [public_include, private_include],
  'dependencies': m_dep,
  'gnu_symbol_visibility': 'hidden',
  'install': with_teams,
}
simurosot_static = static_library(
  'simurosot',
  [public_sources, default_network],
  c_args: assertions,
  pic: true,
  kwargs: library_settings,
)
simurosot_dep = declare_dependency(
  link_with: simurosot_static,
  include_directories: public_include,
  compile_args: exact_math,
  dependencies: m_dep,
)
meson.override_dependency('simurosot', simurosot_dep)
if not with_teams
  subdir_done()
endif

if not windows
  simurosot_shared = shared_library(
    'simurosot',
    [public_sources, default_network],
    c_args: '-DSS_BUILDING_SHARED',
    version: '1.0.0',
    kwargs: library_settings,
  )
  import('pkgconfig').generate(
    simurosot_shared,
    description: 'Write FIRA SimuroSot 5v5 teams',
    extra_cflags: exact_math,
    libraries: m_dep,
  )
  subdir('cmake')
endif

# The importing half of abi, which only hosts need.
imports_library = static_library(
  'imports',
  'abi/classic/import.c',
  'abi/v5/import.c',
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
)
internal_dep = declare_dependency(
  link_with: imports_library,
  dependencies: simurosot_dep,
  include_directories: private_include,
  compile_args: ['-D_GNU_SOURCE', assertions],
)
