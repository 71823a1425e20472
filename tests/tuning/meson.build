modules += shared_module('two_peaks', 'two_peaks.c', kwargs: module_settings)
unit_tests += {'tuning/test_spsa': []}
program_tests += {'tuning/test_tune': 'quick'}
