unit_tests += {'diagnosis/test_goal_cause': [], 'diagnosis/test_lost_time': []}
program_tests += {'diagnosis/test_diagnose': 'quick', 'diagnosis/test_scouting': 'quick'}
