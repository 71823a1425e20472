lab_sources += files('agreement.c', 'delay.c', 'fidelity.c', 'prediction.c')
