unit_tests += {'diagnosis/test_goal_cause': []}
program_tests += {'diagnosis/test_diagnose': 'quick'}
