def log = new File(basedir, 'build.log').text
assert log.count('area 9, perimeter 12') == 2
assert !new File(basedir, 'tools-used').exists()
assert new File(basedir, 'target/bin/shapes').canExecute()
for (name in ['shapes.mod', 'shapes.smod', 'shapes@geometry.smod', 'shapes@area_of_shapes.smod']) {
    assert new File(basedir, "target/fortran/modules/$name").isFile()
}
