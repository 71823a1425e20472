lab_sources += files('files.c', 'output.c', 'resources.c', 'threads.c', 'udp.c')
