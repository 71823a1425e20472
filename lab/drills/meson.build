lab_sources += files('drill.c', 'trial.c')
