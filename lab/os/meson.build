lab_sources += files('files.c', 'output.c', 'pool.c', 'resources.c', 'scratch.c', 'system.c', 'threads.c', 'udp.c')
if windows
  lab_sources += files('windows/console.c', 'windows/disk.c', 'windows/process.c')
else
  lab_sources += files('posix/disk.c', 'posix/process.c')
endif
