unit_tests += {'plan/test_skills': []}
