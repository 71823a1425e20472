unit_tests += {
  'plan/test_skills': [],
  'plan/test_rollouts': declare_dependency(sources: files('plain_kernel.c')),
}
