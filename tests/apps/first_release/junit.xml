<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="simurosot regress" tests="1" failures="0">
  <testcase classname="regress" name="log log.rlg"/>
</testsuite>
