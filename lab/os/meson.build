lab_sources += files(
  'arguments.c',
  'error.c',
  'files.c',
  'output.c',
  'resources.c',
  'text.c',
  'udp.c',
)
if windows
  lab_sources += files(
    'windows/child.c',
    'windows/console.c',
    'windows/disk.c',
    'windows/inlet.c',
    'windows/pool.c',
    'windows/system.c',
  )
  lab_deps += [cc.find_library('bcrypt'), cc.find_library('ws2_32')]
else
  lab_sources += files(
    'posix/child.c',
    'posix/disk.c',
    'posix/pool.c',
    'posix/supervisor.c',
    'posix/system.c',
  )
endif
