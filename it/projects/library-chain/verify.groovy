def log = new File(basedir, 'build.log').text
assert log.count('chain 321') == 2
assert log.readLines().count { it =~ /Downloaded from remote: .*low-1.0.jar/ } == 2
assert log.contains('mediated 22')
assert log.contains('middle:1.0 asks for dev.jfortran.it.chain:low:1.0, but version 2.0 is used')
