def generated = new File(basedir, 'target/generated-sources/fortran/version.f90')
generated.parentFile.mkdirs()
generated.text = 'module version\n  integer, parameter :: major = 3\nend module version\n'
return true
