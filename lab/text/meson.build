lab_sources += files('arguments.c', 'error.c', 'text.c')
