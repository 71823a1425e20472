unit_tests += {'plan/test_skills': [], 'plan/test_rollouts': [], 'plan/test_network': [], 'plan/test_wide': []}
program_tests += {'plan/test_kernels': 'slow'}
executable('kernel_digest', 'kernel_digest.c', dependencies: lab_dep)
