lab_sources += files('files.c', 'output.c', 'resources.c', 'udp.c')
