unit_tests += {
  'os/test_text': [],
}
