m_dep = cc.find_library('m', required: false)
dl_dep = cc.find_library('dl', required: false)
private_include = include_directories('.')

# What a team needs. It uses libc and libm only, so that a module is one file that runs anywhere.
public_sources = files(
  'abi/classic/export.c',
  'abi/driver.c',
  'abi/link.c',
  'abi/middle/export.c',
  'abi/v5/export.c',
  'abi/v5/field.c',
  'core/ball.c',
  'core/draw.c',
  'core/formation.c',
  'core/frame.c',
  'core/geometry.c',
  'core/profile.c',
  'core/random.c',
  'core/tracking.c',
  'core/wheels.c',
  'sim/collide.c',
  'sim/contact.c',
  'sim/neighbours.c',
  'sim/step.c',
  'skills/arc.c',
  'skills/drive.c',
  'skills/intercept.c',
  'skills/predict.c',
  'skills/rehearse.c',
  'skills/strike.c',
)
library_settings = {
  'include_directories': [public_include, private_include],
  'dependencies': m_dep,
  'gnu_symbol_visibility': 'hidden',
  'install': with_teams,
}
simurosot_static = static_library('simurosot', public_sources, pic: true, kwargs: library_settings)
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
    public_sources,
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
endif

# The importing half of abi, which the runners share with the host.
guest_library = static_library(
  'guest',
  'abi/classic/import.c',
  'abi/guest.c',
  'abi/middle/import.c',
  'abi/v5/import.c',
  'lab/library.c',
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
)
internal_dep = declare_dependency(
  link_whole: guest_library,
  dependencies: simurosot_dep,
  include_directories: private_include,
  compile_args: '-D_GNU_SOURCE',
)
if not with_host
  subdir_done()
endif

subdir('lab')
if not windows
  subdir('rcss')
endif
