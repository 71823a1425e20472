unit_tests += {'series/test_statistics': []}
program_tests += {'series/test_missing': 'slow', 'series/test_series': 'slow', 'series/test_settings': 'quick'}
