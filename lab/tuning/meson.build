lab_sources += files('spsa.c', 'tuner.c')
