def log = new File(basedir, 'build.log').text
assert log.contains('Not compiling test sources')
assert log.count('Running test_good') == 3 && log.count('Running test_bad') == 2
assert log.contains("No test program matches 'none'")
assert log.contains('[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0')
assert log.contains("test_good ended with 'STOP all is well'")
def report = new File(basedir, 'target/surefire-reports/TEST-test_bad.xml').text
assert report.contains('<failure message="exit status 1: ERROR STOP wrong sum">')
assert report.contains('expected 2, got 3')
