lab_include = include_directories('.')
lab_settings = {
  'include_directories': lab_include,
  'gnu_symbol_visibility': 'hidden',
}
internal_headers = internal_dep.partial_dependency(compile_args: true, includes: true)

# Loading and calling a module, which the runners share with the host. It needs only libc.
guest_dep = declare_dependency(
  link_whole: static_library(
    'guest',
    'players/guest.c',
    'players/library.c',
    dependencies: internal_headers,
    kwargs: lab_settings,
  ),
  dependencies: [internal_dep, dl_dep],
  include_directories: lab_include,
)
if not with_host
  subdir_done()
endif

lab_sources = []
foreach folder : [
  'checks',
  'diagnosis',
  'drills',
  'environment',
  'fidelity',
  'matches',
  'os',
  'players',
  'recordings',
  'regression',
  'series',
  'settings',
  'statistics',
  'text',
  'tuning',
]
  subdir(folder)
endforeach
lab_deps = [dependency('jansson', version: '>=2.13'), dependency('inih'), dependency('zlib')]
lab_deps += cc.find_library('csv', has_headers: 'csv.h')
lab_deps += windows ? [cc.find_library('ws2_32'), cc.find_library('winpthread', static: true)] : dependency('threads')

foreach protocol : ['players/v5rpc.proto', 'recordings/ssr.proto']
  messages = custom_target(
    input: protocol,
    output: ['@BASENAME@.pb-c.c', '@BASENAME@.pb-c.h'],
    command: [find_program('protoc-c'), '-I@CURRENT_SOURCE_DIR@' / protocol.split('/')[0], '--c_out=@OUTDIR@', '@INPUT@'],
  )
  lab_sources += messages[0]
  lab_deps += declare_dependency(sources: messages[1])
endforeach
lab_deps += dependency('libprotobuf-c')

subdir('training')

lab_dep = declare_dependency(
  link_with: static_library(
    'lab',
    lab_sources,
    link_whole: learning,
    dependencies: [lab_deps, internal_headers],
    c_args: '-DINSTALLED_RESOURCES="@0@"'.format(windows ? '.' : '..' / resource_dir),
    kwargs: lab_settings,
  ),
  dependencies: [guest_dep, lab_deps],
)
