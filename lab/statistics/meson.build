lab_sources += files('statistics.c')
