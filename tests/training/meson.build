unit_tests += {'training/test_spsa': []}
program_tests += {'training/test_tune': 'quick'}
