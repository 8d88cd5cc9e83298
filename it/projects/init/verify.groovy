def log = new File(basedir, 'build.log').text
assert log.contains('Tests run: 1, Failures: 0')
assert log.contains('Hello, world!')
assert log.contains('fortran:go-offline')
assert new File(basedir, 'target/fresh-0.1.0-SNAPSHOT.jar').isFile()
