// Skipped without SymEngine, except in CI, where it must then fail.
return System.getenv('SYMENGINE_LIB') != null || System.getenv('CI') == 'true'
