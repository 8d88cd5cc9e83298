def folder = new File(basedir, 'failing-tools')
folder.mkdirs()
for (tool in ['cc', 'gcc', 'ld', 'as', 'ar', 'gfortran', 'clang']) {
    def script = new File(folder, tool)
    script.text = "#!/bin/sh\necho $tool >> '$basedir/tools-used'\nexit 1\n"
    script.executable = true
}
return true
