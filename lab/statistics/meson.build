lab_sources += files('samples.c', 'statistics.c')
