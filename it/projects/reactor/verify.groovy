def log = new File(basedir, 'build.log').text
assert log.count('total 112') == 2
assert log.readLines().count('[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0') == 2
assert new File(basedir, 'base/target/lib/libbase.a').isFile()
assert !log.contains('asks for')
assert log.contains("There is no program 'none'")
