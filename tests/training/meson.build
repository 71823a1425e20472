modules += shared_module('two_peaks', 'two_peaks.c', kwargs: module_settings)
unit_tests += {'training/test_spsa': []}
program_tests += {'training/test_tune': 'quick'}
