lab_sources += files('baseline.c', 'case_run.c')
