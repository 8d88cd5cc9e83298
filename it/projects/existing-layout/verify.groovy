def log = new File(basedir, 'build.log').text
assert log.contains('two words 32')
assert log.contains('version.f90 (from module headers)')
assert log.contains("needs module 'version' from target/generated-sources/fortran/version.f90")
def expected = ['bin/other', 'lib/libexisting-layout.a', 'lib/libexisting-layout.so', 'compile_commands.json',
                'fortran/graph.dot', 'fortran/graph.mmd']
expected += ['ast', 'asr', 'asr.mlir', 'high.mlir', 'llvm.mlir', 'll'].collect { "fortran/dumps/main/lib/shift.f.$it" }
for (name in expected) {
    assert new File(basedir, "target/$name").length() > 0
}
