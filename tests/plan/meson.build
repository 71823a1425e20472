unit_tests += {'plan/test_skills': [], 'plan/test_rollouts': [], 'plan/test_network': [], 'plan/test_wide': [], 'training/test_learning': []}
program_tests += {'plan/test_kernels': 'slow', 'training/test_train': 'quick'}
executable('kernel_digest', 'kernel_digest.c', dependencies: lab_dep)
