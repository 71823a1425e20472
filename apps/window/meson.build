sdl_dep = dependency('sdl2', version: '>=2.0.18', include_type: 'system', required: get_option('play'))
window_sources = files('drawing.c', 'window.c')
if sdl_dep.found()
  shared_module(
    'window',
    window_sources,
    name_prefix: '',
    dependencies: [sdl_dep, simurosot_dep],
    include_directories: [private_include, lab_include],
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: resource_dir / 'apps/window',
  )
endif
