<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="ishitori.run" tests="3" failures="0" errors="0">
  <testcase classname="ishitori.run" name="optimal"><system-out>won 54 of 64 games</system-out></testcase>
  <testcase classname="ishitori.run" name="greedy"><system-out>won 32 of 64 games</system-out></testcase>
  <testcase classname="ishitori.run" name="random"><system-out>won 10 of 64 games</system-out></testcase>
</testsuite>
