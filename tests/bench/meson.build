box2d = dependency('box2d', required: false)
chipmunk = cc.find_library('chipmunk', required: false)
if box2d.found() and chipmunk.found() and add_languages('cpp', native: false, required: false)
  benchmark(
    'physics',
    executable(
      'bench-physics',
      ['box2d.cpp', 'chipmunk.c', 'physics.c'],
      dependencies: [lab_dep, box2d, chipmunk],
      export_dynamic: true,
    ),
    env: test_environment,
    depends: modules,
    verbose: true,
  )
endif

# It replaces malloc, which the sanitizers do too.
if get_option('b_sanitize') == 'none'
  benchmark(
    'cycle',
    executable('bench-cycle', 'cycle.c', dependencies: lab_dep, export_dynamic: true),
    env: test_environment,
    depends: modules,
    timeout: 600,
    verbose: true,
  )
endif

if find_program('time', required: false).found()
  benchmark(
    'host',
    find_program('python3'),
    args: files('host.py'),
    env: test_environment,
    depends: [modules, simurosot, runner],
    timeout: 600,
    verbose: true,
  )
endif

games_from_c = executable('bench-games', 'games.c', dependencies: lab_dep)
if with_python
  benchmark(
    'learning',
    package_python,
    args: [files('learning.py'), games_from_c],
    env: {'PYTHONPATH': meson.project_build_root() / 'python', 'OPENBLAS_NUM_THREADS': '1'},
    depends: package_parts,
    timeout: 600,
    verbose: true,
  )
endif

blas = dependency('openblas', required: false)
if blas.found()
  benchmark('products', executable('bench-products', 'products.c', dependencies: [lab_dep, blas]), env: {'OPENBLAS_NUM_THREADS': '1'}, verbose: true)
endif

benchmark('training', find_program('python3'), args: files('training.py'), env: test_environment, timeout: 1200, verbose: true)
