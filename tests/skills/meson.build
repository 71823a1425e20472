unit_tests += {
  'skills/test_arc': [],
  'skills/test_drive': [],
}
program_tests += {'skills/test_paper_table': 'slow'}
