unit_tests += {'text/test_text': []}
