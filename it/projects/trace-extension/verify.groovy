def log = new File(basedir, 'build.log').text
assert log.readLines().count { it.endsWith('hello') } == 2
assert log.count('entering greet') == 1
assert log.count('now-in greet') == 1
