def hasGfortran = System.getenv('PATH').split(':').any { new File(it, 'gfortran').canExecute() }
if (!hasGfortran) {
    println 'gfortran is not installed'
}
return hasGfortran || System.getenv('CI') == 'true'
