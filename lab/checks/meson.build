lab_sources += files('findings.c', 'module_check.c', 'module_check_play.c', 'module_check_restarts.c')
