unit_tests += {'training/test_learning': []}
program_tests += {'training/test_train': 'quick'}
